import type { ColumnRole } from '../../../../schemas/desk.ts';
import { COLUMN_NAMES, plainName } from './column-names.ts';
import { asksSomething } from './sheet.ts';

type Meaning = keyof typeof COLUMN_NAMES | 'unknown';

const PATTERNS = Object.entries(COLUMN_NAMES).map(
  ([meaning, pattern]) => [meaning as Meaning, new RegExp(`^(?:${pattern})$`)] as const,
);
const ANSWERS = new Set<Meaning>(['key', 'option', 'wrong', 'list', 'definition']);

function meaningOf(cell: string): Meaning {
  const name = plainName(cell);
  return PATTERNS.find(([, pattern]) => pattern.test(name))?.[0] ?? 'unknown';
}

export function isKnownName(cell: string): boolean {
  return meaningOf(cell) !== 'unknown';
}

/** Numbers, points and time limits, which nobody expects in a bank. */
export function isBookkeeping(cell: string): boolean {
  return meaningOf(cell) === 'ignored';
}

/** Whether cells such as "Option 1" and "Correct answer" stand together, as only in a header. */
export function namesAnswers(cells: string[]): boolean {
  return cells.filter((cell) => isLabel(cell) && ANSWERS.has(meaningOf(cell))).length > 1;
}

/** A name with a number or a second word, which a plain answer such as "choice" lacks. */
function isLabel(cell: string): boolean {
  return /\S ?\d|\S \S/.test(plainName(cell));
}

export function rolesOf(header: string[]): ColumnRole[] {
  const names = header.map(plainName);
  let meanings = header.map(meaningOf);
  const count = (meaning: Meaning): number => meanings.filter((each) => each === meaning).length;
  const rename = (from: Meaning, to: Meaning, pattern = /(?:)/): void => {
    meanings = meanings.map((each, index) =>
      each === from && pattern.test(names[index] ?? '') ? to : each,
    );
  };
  if (count('question') + count('term') === 0) rename('unknown', 'question', /^(text|title)$/);
  // Beside "Option 1", "Option 2" and "Correct answer", any name can be that of the questions.
  if (count('question') + count('term') === 0 && namesAnswers(header) && count('unknown') > 0)
    meanings[meanings.indexOf('unknown')] = 'question';
  // Beside "Question", "Q" numbers the rows.
  if (count('question') > 1) rename('question', 'ignored', /^q$/);
  rename('term', count('question') > 0 ? 'unknown' : 'question');
  rename('definition', count('key') > 0 ? 'unknown' : 'key');
  // Beside a column of keys, "Answer" is an option and "Answers" a list of them.
  if (count('key') > 1 && count('option') === 0) rename('key', 'option', /^answer$/);
  if (count('key') > 1) rename('key', 'list', /^answers$/);
  if (count('key') > 1) rename('key', 'explanation', /^solution$/);
  // Under "Q, A" the second column is the answer.
  if (count('option') === 1 && count('key') === 0) rename('option', 'key');
  return meanings.map((meaning) => {
    if (meaning === 'key') return count('option') + count('list') > 0 ? 'key' : 'right';
    return meaning === 'unknown' || meaning === 'term' || meaning === 'definition'
      ? 'ignored'
      : meaning;
  });
}

/** The columns of each role. "Option B" is the second option, and "Feedback B" its feedback, wherever they stand. */
export function columnsOf(roles: ColumnRole[], header: string[] = []): Map<ColumnRole, number[]> {
  const columns = new Map(
    roles.map((role) => [role, roles.flatMap((each, index) => (each === role ? index : []))]),
  );
  const labelOf = (column: number): number => {
    const [, digits, letter = ''] =
      /(\d+)|\b([a-z])\b/.exec(plainName(header[column] ?? '').replace(/^a(?=\d)/, '')) ?? [];
    return digits === undefined ? letter.charCodeAt(0) - 'a'.charCodeAt(0) + 1 : Number(digits);
  };
  const options = columns.get('option') ?? [];
  if (options.map(labelOf).some(Number.isNaN)) return columns;
  options.sort((a, b) => labelOf(a) - labelOf(b));
  for (const role of ['feedback', 'match'] as const) {
    const own = columns.get(role) ?? [];
    columns.set(
      role,
      options.map((option) => own.find((column) => labelOf(column) === labelOf(option)) ?? -1),
    );
  }
  return columns;
}

/** Whether a row names columns. A question may well have answers such as "b", "q" and "choice". */
export function isHeader(cells: string[]): boolean {
  if (cells.length > 300) return false;
  const roles = rolesOf(cells);
  const question = roles.indexOf('question');
  if (question < 0 || !roles.some((role) => /^(right|key|option|list|kind)$/.test(role)))
    return false;
  const [first = ''] = cells.filter(Boolean);
  if (isKnownName(first)) return !isLetterQuestion(cells.filter(Boolean).map(plainName));
  if (asksSomething(first)) return false;
  const words = cells.filter((cell) => isKnownName(cell) && plainName(cell).length > 1);
  const isPhrase = /\s\S+\s+\S|[.:!]$|^\P{L}+$/u.test(first.slice(0, 200));
  const hasLabels = words.some(isLabel);
  if (isPhrase) return hasLabels && words.length > 2 && isKnownName(cells[question] ?? '');
  return words.length > 1 || /^(text|title)$/.test(plainName(first));
}

/** "Q, A, B, C" is a header, and "q, p, d, b" is not. */
function isLetterQuestion(names: string[]): boolean {
  return (
    names.every((name) => name.length < 2) &&
    !['qabcdefgh', 'q12345678'].some((series) => series.startsWith(names.join('').replace('#', '')))
  );
}
