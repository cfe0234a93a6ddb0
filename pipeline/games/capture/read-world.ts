import type { CaptureData } from '../../../schemas/capture-world.ts';
import { WorldFrontMatter } from '../../../schemas/capture.ts';
import type { Bank } from '../../sources/bank/question.ts';
import type { BankReading } from '../../sources/bank/read-bank.ts';
import { languageTag } from '../../markdown/language-tag.ts';
import type { Document, ContentFolder } from '../../sources/content-folder.ts';
import { FILE_START } from '../../diagnostics/diagnostic.ts';
import { readFrontMatter, type FrontMatter } from '../../markdown/front-matter.ts';
import { reportRepeat, type Names } from './names.ts';
import { readScopeFiles, scopesAlong, type ScopeFile } from './read-scopes.ts';
import { readAllSpecies, type ReadSpecies } from './read-species.ts';
import { refuseBody } from './refuse-body.ts';
import { readRules } from './rules.ts';
import { readStarters } from './starters.ts';

/** What the content says of the capture game. Without scopes, it only sets the rules. */
export interface World extends Omit<CaptureData, 'free'> {
  /** The species' questions, which are pooled and verified like any other bank's. */
  banks: Bank[];
  /** The same banks, with what the lint needs. */
  readings: BankReading[];
}

export function readWorld(folder: ContentFolder): World | undefined {
  const document = folder.only('world');
  if (!document) {
    reportMissingWorld(folder);
    return undefined;
  }
  const { lines, report } = document;
  const settings = readFrontMatter(lines, WorldFrontMatter, report);
  if (settings.whole) refuseBody(settings.body, report);
  const { title, description, lang = folder.site.lang } = settings.data;
  const { rules, mostQuestions } = readRules(settings, report);
  const starters = readStarters(settings, document);

  const species = readAllSpecies(folder, lang, mostQuestions);
  const files = readScopeFiles(folder, species);
  const way = readWay(settings, files, document);
  // After a fault, a file may only seem to be left out.
  if (settings.whole) reportUnreachable(files, document);
  if (folder.ofType('scope').every((scope) => scope.report.errorCount === 0))
    reportHomeless(species);

  const scopes = scopesAlong(way, files, rules);
  const [first] = scopes;
  const authored = first && {
    title: title ?? first.name,
    description,
    lang: languageTag(lang),
    rules,
    starters,
    species: species.values.map((each) => each.species),
    scopes,
  };
  const readings = species.values.map(({ reading }) => reading);
  return { rules, starters, authored, readings, banks: readings.map(({ bank }) => bank) };
}

function readWay(
  { data, placeOf }: FrontMatter<WorldFrontMatter>,
  files: Names<ScopeFile>,
  { report }: Document,
): ScopeFile[] {
  const way = new Set<ScopeFile>();
  data.scopes?.forEach((name, index) => {
    const file = files.find(name, placeOf('scopes', index), report);
    if (file && way.has(file)) reportRepeat(name, placeOf('scopes', index), report);
    if (file) way.add(file);
  });
  return [...way];
}

function reportUnreachable(files: Names<ScopeFile>, world: Document): void {
  for (const { id, report } of files.unused)
    report.error(FILE_START, {
      code: 'unreachable-scope',
      cause: 'No way leads to this scope.',
      fix: `Add "${id}" to "scopes:" in ${world.path}.`,
    });
}

function reportHomeless(species: Names<ReadSpecies>): void {
  for (const { id, report } of species.unused)
    report.warn(FILE_START, {
      code: 'unused-species',
      cause: 'This species lives in no scope, so it is never met.',
      fix: `Add "${id}: 1" under "species:" in a scope.`,
    });
}

function reportMissingWorld(folder: ContentFolder): void {
  const [stray] = [...folder.ofType('scope'), ...folder.ofType('species')];
  stray?.report.error(FILE_START, {
    code: 'no-world',
    cause: `This ${stray.type} belongs to no world.`,
    fix: 'Add a file with "type: world" that lists the scopes, as in "scopes: meadow, shore".',
  });
}
