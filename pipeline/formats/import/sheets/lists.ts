import { quoted } from '../../../diagnostics/diagnostic.ts';
import { broken } from '../refusal.ts';

/** The first of these that parts a cell counts. Nothing within brackets is parted. */
const SEPARATORS = [/(?<!\|)\|(?!\|)/, /\n/, /;/];
const COMMAS = [/, /, /,/];

/** The options in a column that holds them all. */
export function optionsIn(cell: string): string[] {
  return quotedList(cell) ?? parted(cell, [...SEPARATORS, ...COMMAS]).parts;
}

/** The answers in a column called "Wrong answers". */
export function wrongAnswersIn(cell: string, right: string): string[] {
  const { parts, separator } = parted(cell, SEPARATORS);
  const list = quotedList(cell);
  if (list && !quotedList(right)) return list;
  if (separator?.test(right))
    throw broken(
      `${quoted(cell)} could be one wrong answer or several.`,
      'Give each wrong answer a column of its own, and call the first "Wrong answer 1".',
    );
  return parts;
}

/** A list as JSON or Python writes it. */
function quotedList(cell: string): string[] | undefined {
  if (!/^\[\s*["'].*["']\s*\]$/s.test(cell)) return undefined;
  return Array.from(
    cell.matchAll(/"((?:\\.|[^"\\])*)"|'((?:\\.|[^'\\])*)'/g),
    ([, double, single]) => (double ?? single ?? '').replace(/\\(["'\\])/g, '$1'),
  );
}

function parted(cell: string, separators: RegExp[]): { parts: string[]; separator?: RegExp } {
  const masked = cell.replace(
    /\([^()\n]*\)|\[[^[\]\n]*\]|\{[^{}\n]*\}|`[^`\n]*`|&#?\w+;/g,
    (whole) => '_'.repeat(whole.length),
  );
  for (const separator of separators) {
    const cuts = [...masked.matchAll(new RegExp(separator, 'g'))];
    const starts = [0, ...cuts.map(({ index, 0: sign }) => index + sign.length)];
    const parts = starts
      .map((start, at) => cell.slice(start, cuts[at]?.index).trim())
      .filter(Boolean);
    if (parts.length > 1) return { parts, separator };
  }
  return { parts: [cell].filter(Boolean) };
}
