import { CHALLENGE_ID_LENGTH, TOPIC_KEY_LENGTH } from '../../schemas/ids.ts';
import { TableFrontMatter } from '../../schemas/table.ts';
import { slugOf, topicKey } from '../bank/identity.ts';
import { languageTag } from '../bank/settings.ts';
import type { Document } from '../content/shelf.ts';
import { FILE_START, quoted, type Place, type Reporter } from '../diagnostics/diagnostic.ts';
import { suggest } from '../diagnostics/suggest.ts';
import { shortHash } from '../hash.ts';
import { readFrontMatter } from '../markdown/front-matter.ts';
import { readTemplate } from '../templates/template.ts';
import { readGrid } from './grid.ts';
import { reportTooFew } from './rivals.ts';
import { Rows, valuesOf } from './rows.ts';
import type { Prompt, Statement, Table } from './table.ts';

/** `formerSlug` stands in for the file's name, though never for an `id:`. */
export function readTable(
  document: Document,
  siteLang?: string,
  formerSlug?: string,
): { table: Table; slugPlace: Place } | undefined {
  const { path, lines, report } = document;
  const { whole: settings, body, placeOf } = readFrontMatter(lines, TableFrontMatter, report);
  const grid = readGrid(body, report);
  if (!settings || !grid) return undefined;

  const { columns } = grid;
  const errorsBefore = report.errorCount;
  const columnOf = (name: string | undefined, ...at: (string | number)[]): number | undefined =>
    name === undefined ? undefined : findColumn(name, columns, placeOf(...at), report);
  const layout = {
    group: columnOf(settings.group, 'group'),
    confusable: columnOf(settings.confusable, 'confusable'),
    explanation: settings.explanation
      ? readTemplate(settings.explanation, columns, placeOf('explanation'), report)
      : undefined,
  };
  if (report.errorCount > errorsBefore) return undefined;
  const rows = new Rows(grid, layout, document);

  const name = path.replace(/^.*\/|\.[^.]*$/g, '').normalize();
  const slug = settings.id === undefined ? (formerSlug ?? slugOf(name)) : slugOf(settings.id);
  const stems = new Set<string>();
  const prompts = settings.prompts.flatMap(({ ask, answer, id }, index): Prompt[] => {
    const place = placeOf('prompts', index, 'ask');
    const template = readTemplate(ask, columns, place, report);
    const column = columnOf(answer, 'prompts', index, 'answer');
    if (!template || column === undefined) return [];
    const used = template.names.map((each) => columns.indexOf(each));
    if (used.length === 0 || used.includes(column)) {
      report.error(place, {
        code: 'table-prompt',
        cause:
          used.length === 0
            ? 'This prompt is the same for every row.'
            : 'This prompt shows its own answer.',
        fix: 'Use a {{column}} other than the one that answers it.',
      });
      return [];
    }

    const statements = rows.having([...used, column]).flatMap(({ row, cells }): Statement[] => {
      const [heading, answerText] = [rows.filled(template, cells), rows.textOf(cells[column])];
      if (!heading || !answerText) return [];
      const texts = [
        ...used.toSorted((a, b) => ((columns[a] ?? '') < (columns[b] ?? '') ? -1 : 1)),
        column,
      ].map((at) => cells[at]?.text ?? '');
      // Players' progress hangs on this. What goes into it must never change.
      const essence = [id ?? ask, ...texts].map((text) => text.normalize().replace(/\s+/g, ''));
      const stem =
        topicKey(slug) + shortHash([slug, ...essence], CHALLENGE_ID_LENGTH - TOPIC_KEY_LENGTH - 1);
      const asked = !stems.has(stem);
      stems.add(stem);
      return [
        {
          stem,
          row,
          heading,
          shown: used.map((at) => rows.partOf(cells[at])),
          answer: answerText,
          given: texts.slice(0, -1).map(valuesOf),
          answers: valuesOf(texts.at(-1) ?? ''),
          asked,
        },
      ];
    });
    reportTooFew(statements, { ask, place }, report);
    return [{ ask, id, statements }];
  });

  const table: Table = {
    path,
    slug,
    hasId: settings.id !== undefined,
    isDraft: /^(true|yes)$/i.test(settings.draft ?? ''),
    title:
      settings.title ?? name.replace(/[-_]+/g, ' ').replace(/^./, (first) => first.toUpperCase()),
    description: settings.description ?? '',
    lang: languageTag(settings.lang) ?? siteLang ?? 'en',
    tags: settings.tags ?? [],
    prompts,
  };
  const isPlayable = prompts.some(({ statements }) => statements.some(({ asked }) => asked));
  return isPlayable ? { table, slugPlace: settings.id ? placeOf('id') : FILE_START } : undefined;
}

function findColumn(
  written: string,
  columns: string[],
  place: Place,
  report: Reporter,
): number | undefined {
  const name = written.replace(/^\{\{\s*(.*?)\s*\}\}$/, '$1');
  const index = columns.findIndex((each) => each.toLowerCase() === name.toLowerCase());
  if (index >= 0) return index;
  const near = suggest(name, columns);
  report.error(place, {
    code: 'unknown-column',
    cause: `The table has no column called ${quoted(name)}.`,
    fix: near ? `Did you mean "${near}"?` : `Use one of: ${columns.join(', ')}.`,
  });
  return undefined;
}
