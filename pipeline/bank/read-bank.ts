import { BankFrontMatter } from '../../schemas/content.ts';
import { FILE_START, Reporter, type Diagnostic, type Place } from '../diagnostics/diagnostic.ts';
import { LIMITS, withCommas } from '../limits.ts';
import { readFragment, type FragmentContext } from '../markdown/fragment.ts';
import { readFrontMatter } from '../markdown/front-matter.ts';
import { splitLines, withoutBlankEnds, type Line } from '../markdown/lines.ts';
import type { FindMedia } from '../markdown/links.ts';
import { plainText } from '../markdown/rich-text.ts';
import { Identities, slugOf } from './identity.ts';
import { takeDefinitions } from './layout/definitions.ts';
import { sortSections } from './layout/headings.ts';
import type { BankLine } from './layout/line-roles.ts';
import { withoutNumbering } from './layout/numbering.ts';
import { scanLines } from './layout/scan.ts';
import { isAnswerLine, mayHoldGap, splitSections, type Section } from './layout/sections.ts';
import type { Bank, Question } from './question.ts';
import { readQuestion } from './read-question.ts';
import { bankSettings, refuseStraySettings, type BankSettings } from './settings.ts';

export interface BankFile {
  /** Within the content folder, with forward slashes. */
  path: string;
  text: string;
  findMedia: FindMedia;
  /** The language of a bank that declares none. */
  siteLang?: string;
  /** Stands in for the slug that the file's name gives. An `id:` still overrules it. */
  slug?: string;
  onQuestion?: (done: number, total: number) => void;
}

export interface BankReading {
  /** Holds only the questions that can be played. */
  bank: Bank;
  diagnostics: Diagnostic[];
  /** Where the bank's slug comes from. */
  slugPlace: Place;
  /** The front matter has an `id:`. */
  hasId: boolean;
  /** The whole file. */
  lines: Line[];
  /** The lint rules that the front matter turns off. */
  lintOff: { names: string[]; place: Place };
}

export function readBank(file: BankFile): BankReading {
  const { path, text, findMedia, siteLang, onQuestion } = file;
  const source = splitLines(text);
  const report = new Reporter(path, source);
  const { data, body, placeOf } = readFrontMatter(source, BankFrontMatter, report);
  if (report.errorCount === 0) refuseStraySettings(body, report);
  // A lost setting could change every id or answer, so then no question is played.
  const settingsAreSound = report.errorCount === 0;
  const settings = bankSettings({ lang: siteLang, ...data });
  const name = path
    .replace(/^.*\//, '')
    .replace(/\.[^.]*$/, '')
    .normalize();
  const slug = data.id === undefined ? (file.slug ?? slugOf(name)) : slugOf(data.id);

  const { lines, definitions } = takeDefinitions(scanLines(body, report));
  const context = { report, findMedia, definitions };
  const { preamble, sections } = splitSections(lines, report);
  refuseHeadless(preamble, report);
  const { questions: asked, title } = sortSections(sections, report);
  const questions = readQuestions(asked, slug, settings, context, onQuestion);

  const bank: Bank = {
    path,
    slug,
    title: data.title?.trim() ?? wordsOf(title ? [title.heading] : [], true) ?? titleOfName(name),
    description: data.description?.trim() ?? introOf(title?.lines ?? preamble) ?? '',
    lang: settings.lang ?? 'en',
    tags: settings.tags,
    questions: settingsAreSound ? questions : [],
  };
  return {
    bank,
    diagnostics: report.diagnostics,
    slugPlace: data.id ? placeOf('id') : FILE_START,
    hasId: data.id !== undefined,
    lines: source,
    lintOff: { names: data['lint-off'] ?? [], place: placeOf('lint-off') },
  };
}

function readQuestions(
  sections: Section[],
  slug: string,
  settings: BankSettings,
  context: FragmentContext,
  onQuestion: BankFile['onQuestion'],
): Question[] {
  const excess = sections[LIMITS.questionsPerBank];
  if (excess) {
    context.report.error(excess.start, {
      code: 'limit',
      cause: `This bank has more than ${withCommas(LIMITS.questionsPerBank)} questions.`,
      fix: 'Split it into several files.',
    });
    return [];
  }
  const identities = new Identities(slug, context.report);
  const headings = withoutNumbering(sections.map(({ heading }) => heading));
  return sections.flatMap((section, index) => {
    onQuestion?.(index, sections.length);
    const { start: place, attributes } = section;
    const heading = headings[index] ?? section.heading;
    const shuffle = attributes.shuffle ?? settings.shuffle;
    const draft = readQuestion(section, {
      ...context,
      place,
      heading,
      shuffle,
      lang: settings.lang,
      matchCase: attributes.matchCase,
      anyOrder: attributes.anyOrder,
    });
    const id =
      attributes.id === undefined
        ? draft && identities.forWording(draft, place)
        : identities.forLabel(attributes.id, place);
    return draft && id
      ? [
          {
            ...draft,
            id,
            hasLabel: attributes.id !== undefined,
            line: place.line,
            difficulty: attributes.difficulty ?? settings.difficulty,
          },
        ]
      : [];
  });
}

function refuseHeadless(preamble: BankLine[], report: Reporter): void {
  const answer = preamble.find(
    (line) => isAnswerLine(line) || (line.role !== 'code' && mayHoldGap(line)),
  );
  if (!answer) return;
  report.error(answer, {
    code: 'no-heading',
    cause: 'These answers have no question above them.',
    fix: 'Write each question as a heading, starting with "## ".',
  });
}

/** A title's pictures are never shown, so they are neither looked for nor reported. */
function wordsOf(lines: Line[], inline: boolean): string | undefined {
  const quiet = {
    report: new Reporter(''),
    findMedia: () => ({ url: '' }),
    definitions: new Map<string, string>(),
  };
  const short = lines.slice(0, 10).map((line) => ({ ...line, text: line.text.slice(0, 1000) }));
  const words = plainText(readFragment(short, quiet, { inline }), ({ type }) =>
    type === 'media' ? '' : undefined,
  );
  return words === '' ? undefined : words.replace(/\s+/g, ' ');
}

function introOf(lines: BankLine[]): string | undefined {
  const filled = withoutBlankEnds(lines);
  const end = filled.findIndex(({ role }) => role !== 'text' && role !== 'quote');
  return wordsOf(filled.slice(0, end < 0 ? undefined : end), false);
}

function titleOfName(name: string): string {
  const words = name.replace(/[-_]+/g, ' ').trim();
  return words.charAt(0).toUpperCase() + words.slice(1);
}
