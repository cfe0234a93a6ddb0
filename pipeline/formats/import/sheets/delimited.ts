import Papa from 'papaparse';
import { lineCounter } from '../../markup.ts';
import { IMPORT_LIMITS } from '../limits.ts';
import { pastLimit } from '../refusal.ts';
import { isHeader } from './columns.ts';
import type { Row, Sheet } from './sheet.ts';

const DELIMITERS = ['\t', ';', ',', '|'];
/** Each stray quotation mark costs a new pass over the rest of the file. */
const MOST_STRAY_QUOTES = 200;

/** Reads CSV and its kin, whatever parts the cells. */
export function readDelimited(source: string): Sheet {
  // Excel takes a first line of "sep=;" to name the delimiter.
  const [setting = '', declared] = /^"?sep=([^"\w\n]).*/i.exec(source) ?? [];
  const text = source.slice(setting.length);
  return { name: '', rows: rowsOf(text, declared ?? guessDelimiter(text)) };
}

/** The delimiter that gives a header, else the one that parts most rows alike. */
function guessDelimiter(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const rows = Papa.parse<string[]>(text.slice(0, 50_000), {
      delimiter,
      newline: '\n',
      skipEmptyLines: 'greedy',
    }).data.slice(0, 50);
    const counts = new Map<number, number>();
    for (const { length } of rows)
      if (length > 1) counts.set(length, (counts.get(length) ?? 0) + 1);
    // Tabs are seldom part of a text, so rows need not agree on how many they have.
    const parted =
      delimiter === '\t'
        ? [...counts.values()].reduce((sum, count) => sum + count, 0)
        : Math.max(0, ...counts.values());
    // Where two signs part the rows alike, one with a space after it is more likely punctuation.
    const unspaced = rows.filter((cells) => cells.slice(1).every((cell) => !cell.startsWith(' ')));
    const asking = rows.filter(([first = '', second]) => second && first.endsWith('?'));
    const weight = delimiter === '\t' ? 1.5 : 1;
    const points = parted * weight + (Math.min(parted, unspaced.length) + asking.length) / 10;
    return {
      delimiter,
      score: points / Math.max(1, rows.length) + 2 * Number(rows.some(isHeader)),
    };
  });
  return scores.reduce((best, each) => (each.score > best.score ? each : best)).delimiter;
}

function rowsOf(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  const lineAt = lineCounter(text);
  const add = (at: number, cells: string[], fault?: string): void => {
    const width = cells.findLastIndex((cell) => cell.trim() !== '') + 1;
    if (width > IMPORT_LIMITS.columns || rows.length > IMPORT_LIMITS.questions * 2)
      throw pastLimit(
        'This sheet has too many columns or rows.',
        `Keep it within ${IMPORT_LIMITS.columns} columns, and split a long one.`,
        lineAt(at),
      );
    if (width > 0)
      rows.push({ line: lineAt(at), cells: cells.slice(0, width).map(cellText), fault });
  };
  for (let at = 0, strays = 0; at < text.length; strays += 1) {
    if (strays > MOST_STRAY_QUOTES)
      throw pastLimit(
        `More than ${MOST_STRAY_QUOTES} rows have a stray quotation mark.`,
        'Save the sheet again from a spreadsheet program.',
        lineAt(at),
      );
    at = readSoundRows(text, at, delimiter, add);
    // A stray quotation mark would swallow the rows below it, so its line is read alone.
    const end = `${text.slice(at, at + 100_000)}\n`.indexOf('\n') + at;
    const fault =
      delimiter === '\t'
        ? undefined
        : 'A quotation mark in this row is never closed, or stands inside a quoted cell.';
    const line = text.slice(at, end);
    // Where every cell is quoted, it shows where they end, though quotes inside were not doubled.
    const cells = /^".*"$/.test(line) ? line.slice(1, -1).split(`"${delimiter}"`) : [];
    if (cells.length > 1 && cells.every((cell) => cell.split('"').length % 2 === 1)) add(at, cells);
    else add(at, line.split(delimiter), fault);
    at = end + 1;
  }
  return rows;
}

/** Gives the offset of the first row that cannot be read. */
function readSoundRows(
  text: string,
  start: number,
  delimiter: string,
  add: (at: number, cells: string[]) => void,
): number {
  let at = start;
  Papa.parse<string[]>(text.slice(start), {
    delimiter,
    newline: '\n',
    step: ({ data, errors, meta }, parser) => {
      if (errors.length > 0) parser.abort();
      else {
        add(
          at,
          data.some((cell) => /^ +"/.test(cell))
            ? withSpacedQuotes(text.slice(at, start + meta.cursor), delimiter)
            : data,
        );
        at = start + meta.cursor;
      }
    },
  });
  return at;
}

/** In `a, "b, c"` the space keeps a strict reader from seeing the quotation marks. */
function withSpacedQuotes(row: string, delimiter: string): string[] {
  const parse = (text: string): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  const closed = parse(row.replaceAll(`${delimiter} "`, `${delimiter}"`));
  return (closed.errors.length > 0 ? parse(row) : closed).data[0] ?? [];
}

/** An apostrophe before a formula's sign only tells a spreadsheet that the cell is text. */
function cellText(cell: string): string {
  return cell.trim().replace(/^'(?='*[-=+@])/, '');
}
