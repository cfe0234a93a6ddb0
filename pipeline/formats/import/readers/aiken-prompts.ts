import { isRule } from '../../../markdown/line-roles.ts';
import type { Entry, TextLine } from './aiken-entries.ts';

// Aiken has one line above a question's options. People add titles, numbers and explanations.

export const FEEDBACK =
  /^[*_]{0,2}(?:feedback|explanation|rationale|reason|forklaring|erklärung|explicación|explication)[*_]{0,2}\s?:[*_]{0,2}\s*/i;
const HEADING = /^#{1,6}\s+/;
const NUMBER =
  /^(?:(?:q|question|spørgsmål|frage|pregunta)\.? ?(\d{1,4})(?:\s?[.):]|\s[-–](?=\s)|$)|(\d{1,4})[.)](?!\d)|(?:q|question):)\s*/i;

export interface Divided {
  /** Of the question above. */
  explanation: TextLine[];
  /** Belongs to neither question. */
  stray: TextLine[];
  prompt: TextLine[];
}

export interface Habits {
  isNumbered: boolean;
  isMarkdown: boolean;
  /** A blank line stands before every question. */
  isSpaced: boolean;
}

export function habitsOf(questions: Entry[]): Habits {
  const starts = questions.map(({ above }) => above[numberedLine(above)]?.text);
  const most = (count: number): boolean => count > questions.length / 2;
  // In Danish and German, "1. maj" starts a sentence.
  const numbered = starts.filter((text) => text !== undefined && !/^\d+\. \p{Ll}{3}/u.test(text));
  const counted = starts.filter((text, index) => numberOf(text) === index + 1);
  const marked = questions.filter(({ above }) =>
    // A "#" with more lines straight under it may start a comment in code.
    above.some(
      ({ text }, index) =>
        text.startsWith('**') ||
        (HEADING.test(text) &&
          (above[index + 1]?.afterBlank !== false || numberOf(text) !== undefined)),
    ),
  );
  return {
    isNumbered: most(numbered.length) || (counted.length > 1 && most(counted.length)),
    isMarkdown: most(marked.length) || titleOf(questions[0]?.above ?? []) !== undefined,
    isSpaced: questions.slice(1).every(({ above }) => above.some(({ afterBlank }) => afterBlank)),
  };
}

/** A heading at the top of the file, where a question follows it. */
export function titleOf([first, second]: TextLine[]): string | undefined {
  if (!first || !second || !/^# /.test(first.text) || NUMBER.test(bare(first.text)))
    return undefined;
  // A comment at the top of some code looks the same.
  const isTitle =
    second.afterBlank ||
    NUMBER.test(bare(second.text)) ||
    /^# \p{Lu}.*\n\p{Lu}.* /u.test(`${first.text}\n${second.text}`);
  return isTitle ? bare(first.text) : undefined;
}

export function divideAbove({ above, options }: Entry, isFirst: boolean, habits: Habits): Divided {
  const lines = above.slice(isFirst && titleOf(above) !== undefined ? 1 : 0);
  const [first] = lines;
  const paragraph = lines.findIndex(({ afterBlank }, index) => afterBlank && index > 0);
  let start = options.length === 0 ? lines.length : markedStart(lines, habits);
  const isLabelled = !isFirst && first !== undefined && FEEDBACK.test(first.text);
  const isGlued = !isFirst && first?.afterBlank === false && (habits.isSpaced || start > 0);
  if (start < 0 && (isLabelled || isGlued)) start = paragraph > 0 ? paragraph : Number(isLabelled);
  if (start < 0 && isFirst && lines.slice(0, paragraph).every(isCaption)) start = paragraph;
  start = Math.max(0, start);
  const explained = isLabelled || isGlued ? Math.min(start, paragraph > 0 ? paragraph : start) : 0;
  const isText = ({ text }: TextLine): boolean => !isRule(text);
  return {
    explanation: lines.slice(0, explained).filter(isText),
    stray: lines.slice(explained, start).filter(isText),
    prompt: lines
      .slice(start)
      .map((each, index) => (index === 0 ? { ...each, text: opening(each.text, habits) } : each)),
  };
}

/** A few words that are no sentence, such as "Weather quiz" or "Name: ____". */
function isCaption({ text }: TextLine): boolean {
  return /^_+$|^\p{Lu}[\p{L}\p{N}]*(?:[ :,–-]+[\p{L}\p{N}]+){0,4}(?:: ?_+)?$/u.test(text);
}

/** Where the file's own marks say that a question starts. */
function markedStart(lines: TextLine[], { isNumbered, isMarkdown }: Habits): number {
  const numbered = isNumbered ? numberedLine(lines) : -1;
  if (numbered >= 0) return numbered;
  const heading = isMarkdown ? lines.findLastIndex(({ text }) => HEADING.test(text)) : -1;
  if (heading >= 0) return heading;
  const rule = lines.findLastIndex(({ text }) => /^-{3,}$|^\*{3,}$/.test(text));
  return rule >= 0 && rule < lines.length - 1 ? rule + 1 : -1;
}

/** The last numbered line that is not in a list of statements, which counts from 1. */
function numberedLine(lines: TextLine[]): number {
  const numbers = lines.map(({ text }) => numberOf(text));
  // With nothing to lead up to it, such a list is of questions.
  const start = lines.findIndex(({ text }) => !HEADING.test(text));
  if (start >= 0 && numbers.slice(start).every((number, index) => number === index + 1))
    return lines.length - 1;
  let counted = 0;
  const isListed = numbers.map((number, index) => {
    const goesOn = number === counted + 1 && counted > 0;
    counted = goesOn || (number === 1 && numbers[index + 1] === 2) ? number : 0;
    return counted > 0;
  });
  return numbers.findLastIndex((number, index) => number !== undefined && !isListed[index]);
}

export function numberOf(text = ''): number | undefined {
  const found = NUMBER.exec(bare(text));
  return found ? Number(found[1] ?? found[2] ?? 0) : undefined;
}

function opening(text: string, { isNumbered, isMarkdown }: Habits): string {
  const words = isMarkdown ? bare(text) : text;
  return isNumbered ? words.replace(NUMBER, '') : words;
}

function bare(text: string): string {
  return text
    .replace(HEADING, '')
    .replace(/^\*\*([^*]+)\*\*/, (whole, words: string) =>
      whole === text.replace(HEADING, '') || NUMBER.test(words) ? words : whole,
    );
}
