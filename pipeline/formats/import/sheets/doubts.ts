import type { ColumnRole } from '../../../../schemas/desk.ts';
import { namesAnswers } from './columns.ts';
import { labelsIn, loosely, pointsAtOption, type Keyed } from './keys.ts';
import { marksOf } from './marks.ts';
import { asksSomething, type Row } from './sheet.ts';

// Nothing here changes how a sheet is read. It finds the sheets that may well mean something else.

export interface Doubt {
  cause: string;
  /** Where naming the columns would not help. */
  fix?: string;
  /** The other reading, if each column can have one role in it. */
  rival?: ColumnRole[];
}

const SAMPLE = 200;
/** Beside one of these, "a" is a word too. */
const LITTLE_WORD =
  /^(?:an|the|some|any|one|to|in|on|at|as|à|á|ha|ah|de|en|al|el|la|por|con|ed|è)$/i;

/** Why rows may not be a question, its right answer and wrong ones, as `roles` has them. */
export function doubtOfRows(all: Row[], roles: ColumnRole[]): Doubt | undefined {
  const rows = all.slice(0, SAMPLE);
  const [first = 0, ...answers] = roles.flatMap((role, at) => (role === 'ignored' ? [] : at));
  const top = rows[0]?.cells ?? [];
  if (namesAnswers(top) && !asksSomething(top[first] ?? ''))
    return {
      cause: 'The first row seems to be a header, but it names no column of questions.',
      fix: 'Call the column that holds the questions "Question".',
    };
  if (listsOptionsInRows(rows, first))
    return {
      cause: 'This seems to be a quiz with each option on a line of its own.',
      fix: 'Give each question one row: the question, the right answer, then the wrong ones.',
    };
  if (!asksInSecondColumn(rows, first, answers)) return doubtOfAnswers(rows, roles, answers);
  const [question = 0, ...rest] = answers;
  const shifted = roles
    .with(first, 'ignored')
    .with(question, 'question')
    .with(rest[0] ?? 0, 'right');
  return {
    cause: `The questions seem to stand in column ${question + 1}, and not in column ${first + 1}.`,
    rival: doubtOfAnswers(rows, shifted, rest)?.rival ?? shifted,
  };
}

/** Why the first option may not be right, under a header that names no key. */
export function doubtOfOptions(
  all: Row[],
  roles: ColumnRole[],
  unknown: number[],
): Doubt | undefined {
  const rows = all.slice(0, SAMPLE);
  const options = roles.flatMap((role, at) => (role === 'option' ? at : []));
  const key = unknown.find((column) => {
    const keyed = rows.map((row) => keyedBy(row, column, options));
    return isMost(keyed, (row) => pointsAtOption(row) || row.options.includes(row.key));
  });
  return key === undefined
    ? undefined
    : { cause: namesOptions(key), rival: roles.with(key, 'key') };
}

/** Whether every row lists its right answer once more among the others. */
export function repeatsRightAnswer(rows: Row[], right: number): boolean {
  return rows.every(({ cells }) => cells[right] && cells.includes(cells[right], right + 1));
}

function namesOptions(column: number): string {
  return `Column ${column + 1} seems to say which of the other answers is right.`;
}

function doubtOfAnswers(rows: Row[], roles: ColumnRole[], answers: number[]): Doubt | undefined {
  const asOptions = (options: number[], key?: number): ColumnRole[] =>
    roles.map((role, column) => {
      if (column === key) return 'key';
      if (options.includes(column)) return 'option';
      return answers.includes(column) ? 'ignored' : role;
    });
  for (const [place, key] of answers.entries()) {
    const options = place === 0 ? answers.slice(1) : answers.slice(0, place);
    const keyed = rows.map((row) => keyedBy(row, key, options));
    if (options.length > 1 && looksLikeKeys(keyed, place === 0))
      return { cause: namesOptions(key), rival: asOptions(options, key) };
  }
  const endings = rows.map((row) => {
    const filled = answers.filter((column) => row.cells[column]);
    return keyedBy(row, filled.at(-1) ?? -1, filled.slice(0, -1));
  });
  if (looksLikeKeys(endings, false))
    return { cause: 'The last cell of each row seems to say which of its answers is right.' };

  const marks = rows.map((row) => marksOf(row, keyedBy(row, -1, answers).options, answers));
  const marksOthers = marks.some((each) => each && !each.marked.includes(0));
  return answers.length > 1 && marksOthers && isMost(marks, (each) => each !== undefined)
    ? {
        cause: 'Some of the answers are marked, as if they were the right ones.',
        rival: asOptions(answers),
      }
    : undefined;
}

function keyedBy({ cells }: Row, key: number, options: number[]): Keyed {
  return { key: cells[key] ?? '', options: options.map((column) => cells[column] ?? '') };
}

function isMost<T>(all: T[], test: (each: T) => boolean): boolean {
  return all.length > 0 && all.filter(test).length >= all.length / 2;
}

/** A column of keys points at its rows' options, and is unlike them: "B" after words, but not after letters. */
function looksLikeKeys(all: Keyed[], standsFirst: boolean): boolean {
  const rows = all.filter(({ options }) => options.filter(Boolean).length > 1);
  if (!standsFirst && isMost(rows, copiesLaterOption)) return true;
  const pointing = rows.filter(pointsAtOption);
  if (pointing.length < rows.length * (standsFirst ? 0.8 : 0.5)) return false;
  const unlike = pointing.filter((row) => !isLikeOptions(row));
  if (unlike.length > 0 && (!standsFirst || unlike.length > pointing.length / 2)) return true;
  if (standsFirst) return pointing.length > 4 && pointing.every(isFarBelowOptions);
  const repeating = pointing.filter(({ key, options }) => options.includes(key));
  const small = pointing.filter(isFarBelowOptions);
  return (
    pointing.length >= rows.length * 0.9 &&
    (repeating.length > pointing.length / 10 || small.length >= Math.max(2, pointing.length / 4))
  );
}

/** A copy of the first answer changes nothing, and "Paris" beside "paris" is a matter of spelling. */
function copiesLaterOption({ key, options }: Keyed): boolean {
  const [first = '', ...later] = options.map(loosely);
  return (
    key !== '' &&
    (options.includes(key) || (loosely(key) !== first && later.includes(loosely(key))))
  );
}

function isLikeOptions({ key, options }: Keyed): boolean {
  const filled = options.filter(Boolean);
  if (/^[\d\s,.]+$/.test(key)) return filled.some((option) => /\d/.test(option));
  if (/^[ae]$/i.test(key) && filled.some((option) => LITTLE_WORD.test(option))) return true;
  // A letter may be a symbol or a note, as C is beside Ca and Co.
  const isLetters = (option: string): boolean =>
    /^[a-z]( [a-z])*$/.test(labelsIn(option).join(' '));
  return filled.every((option) => /^\p{L}.?$/u.test(option)) || filled.some(isLetters);
}

/** Nobody offers 2 as a wrong answer beside 54, 56 and 63. */
function isFarBelowOptions({ key, options }: Keyed): boolean {
  return /^\d$/.test(key) && options.every((option) => option === '' || parseFloat(option) > 12);
}

/** A question, then "a) red" and "b) blue" in the rows below it. An alphabet has no question above it. */
function listsOptionsInRows(rows: Row[], first: number): boolean {
  const labels = rows.map(({ cells }) => {
    const [label = ''] = cells.slice(first).filter(Boolean);
    return /^\*?\(?([a-h])(?:[.)]|$)/i.exec(label)?.[1]?.toLowerCase();
  });
  return (
    isMost(labels, Boolean) &&
    labels.some(
      (label, at) => label === undefined && labels[at + 1] === 'a' && labels[at + 2] === 'b',
    )
  );
}

/** As when the first column holds row numbers or categories. */
function asksInSecondColumn(rows: Row[], first: number, [second = 0, ...rest]: number[]): boolean {
  if (rest.length === 0) return false;
  const cell = (row: Row, column: number): string => row.cells[column] ?? '';
  const words = (text: string): number => text.split(' ', 50).length;
  const numbers = rows.map((row) => /^(?:Q|#|Question )?(\d+)[.):]?$/i.exec(cell(row, first))?.[1]);
  const countsUp = numbers.every((number, at) => Number(number) === Number(numbers[0]) + at);
  const isCounted = countsUp && (rows.length > 2 || numbers[0] === '1');
  return isMost(rows, (row) => {
    const [text, others] = [cell(row, second), rest.map((column) => cell(row, column))];
    if (asksSomething(cell(row, first)) || others.some(asksSomething)) return false;
    if (asksSomething(text) && text.length > 3) return words(cell(row, first)) <= 3;
    const isLonger = others.every((other) => words(other) < words(text));
    return isCounted && (isLonger || /[:=…]$|\d ?[-+×÷*/x] ?\d/.test(text));
  });
}
