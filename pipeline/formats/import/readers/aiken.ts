import { quoted } from '../../../diagnostics/diagnostic.ts';
import { choiceOf, type ImportedQuestion, type Markdown } from '../imported.ts';
import type { Intake } from '../intake.ts';
import { KEY_MARK, looseQuiz } from '../loose.ts';
import { broken } from '../refusal.ts';
import { fromMarkdown } from '../text/markdown.ts';
import { fromPlain } from '../text/plain.ts';
import { aikenEntries, type Entry, type TextLine } from './aiken-entries.ts';
import { rightLetters } from './aiken-key.ts';
import { divideAbove, FEEDBACK, habitsOf, numberOf, titleOf } from './aiken-prompts.ts';

type Convert = (text: string) => Markdown;

const textOf = (lines: TextLine[]): string => lines.map(({ text }) => text).join('\n');

export function readAiken(source: string, intake: Intake): void {
  const entries = aikenEntries(source);
  const questions = entries.filter(({ options }) => options.length > 0);
  const habits = habitsOf(questions);
  starsToTicks(questions);
  const parts = entries.map((entry, index) => divideAbove(entry, index === 0, habits));
  const convert: Convert = (text) =>
    habits.isMarkdown ? fromMarkdown(text, intake) : fromPlain(text);
  const hasParagraphs = (prompt: TextLine[] = []): boolean =>
    !habits.isNumbered && prompt.slice(1).some(({ afterBlank }) => afterBlank);
  // Text after the last key shows that the paragraphs above the other questions may be explanations.
  const [trailing] = parts.at(-1)?.stray ?? [];
  if (trailing && parts.slice(1).some(({ prompt }) => hasParagraphs(prompt)))
    throw looseQuiz(trailing.line, 'Start each explanation with "Explanation:".');

  intake.title = titleOf(entries[0]?.above ?? []) ?? '';
  for (const [index, entry] of entries.entries()) {
    const { stray = [], prompt = [] } = parts[index] ?? {};
    const isKeyAlone = entry.options.length === 0 && entry.key !== undefined;
    if (stray[0] && !isKeyAlone) intake.notAQuestion(stray[0].line, textOf(stray));
    if (index === entries.length - 1) break;
    intake.take((prompt[0] ?? stray[0] ?? entry).line, () => {
      const previous = entries[index - 1];
      const question = answered(
        entry,
        previous !== undefined && previous.key === undefined,
        convert,
      );
      if (hasParagraphs(prompt))
        intake.changed(
          `${quoted(prompt[0]?.text ?? '')} stands apart, and is read as the start of this question.`,
          'If it is a title or an explanation, number the questions, and import again.',
        );
      const after = textOf(parts[index + 1]?.explanation ?? []).replace(FEEDBACK, '');
      return {
        prompt: convert(textOf(prompt)),
        answers: question.answers,
        explanation: [...(question.explanation ?? []), convert(after)],
      };
    });
  }
}

/** "SELECT *" ends in a star too, so a star is a mark only where every question has just one. */
function starsToTicks(questions: Entry[]): void {
  const starred = questions.map(({ options }) =>
    options.filter(({ text }) => /^[^*]+\*$/.test(text)),
  );
  if (questions.length < 2 || starred.some(({ length }) => length !== 1)) return;
  for (const option of starred.flat()) option.text = option.text.replace(/ ?\*$/, ' ✓');
}

function answered(
  { options, key }: Entry,
  followsKeyless: boolean,
  convert: Convert,
): Omit<ImportedQuestion, 'prompt'> {
  if (key === undefined)
    throw broken('No "ANSWER:" line follows these options.', 'Add one, such as "ANSWER: B".');
  if (options.length === 0)
    throw broken(
      'This answer has no options above it.',
      'Start each option with its letter: "A. ", "B. ".',
    );
  checkLetters(options);
  const { own, explanation } = afterLastOption(options);
  const texts = options.map(({ text, more }, index) =>
    [text, textOf(index === options.length - 1 ? own : more)].join('\n').trim(),
  );
  const { right, remark } = rightLetters(
    key,
    new Map(options.map(({ letter }, index) => [letter, unmarked(texts[index] ?? '')])),
  );
  if (followsKeyless && right.length > 1)
    throw broken(
      `${quoted(key)} may be the keys of several questions, since the one above has none.`,
      'Put a line such as "ANSWER: B" under each question.',
    );
  const ticks = options.map(({ letter }) => right.includes(letter));
  return {
    answers: choiceOf(
      withoutKeyMarks(texts, ticks).map((text, index) => ({
        text: convert(text),
        correct: ticks[index] === true,
      })),
    ),
    explanation: [remark, explanation].map(convert),
  };
}

function checkLetters(options: Entry['options']): void {
  const letterAt = (index: number): string => String.fromCharCode('A'.charCodeAt(0) + index);
  const letters = options.map(({ letter }) => letter);
  if (new Set(letters).size < letters.length)
    throw broken('Two options have the same letter.', 'Letter them A, B, C in order.');
  const missing = letters
    .map((_, index) => letterAt(index))
    .find((each) => !letters.includes(each));
  const label = missing ?? letterAt(letters.length);
  const within = new RegExp(
    String.raw`(?:\s\s|\t|\n)\W{0,4}${label}[.)]|^[^(]*\s\W{0,2}${label}\) `,
    'i',
  );
  if (options.some(({ text, more }) => within.test(`${text}\n${textOf(more)}`)))
    throw broken(
      `The option ${label} does not start a line.`,
      'Give each option a line of its own that starts with its letter.',
    );
}

/** What stands between the last option and the key is part of that option only if it looks so. */
function afterLastOption(options: Entry['options']): { own: TextLine[]; explanation: string } {
  const more = options.at(-1)?.more ?? [];
  const at = more.findIndex(({ text }) => FEEDBACK.test(text));
  const own = at < 0 ? more : more.slice(0, at);
  const othersGoOn = options.slice(0, -1).some((option) => option.more.length > 0);
  const stray = own.find(
    ({ text, afterBlank }) =>
      numberOf(text) !== undefined ||
      (!othersGoOn && (afterBlank || /^[<#>|]|^[\p{L} *]{1,20}:|\?$/u.test(text))),
  );
  if (stray)
    throw broken(
      `${quoted(stray.text)} stands between the options and their answer.`,
      'Put the "ANSWER:" line straight under the last option.',
    );
  return { own, explanation: textOf(more.slice(own.length)).replace(FEEDBACK, '') };
}

function unmarked(text: string): string {
  const plain = text.endsWith(' *') ? text : text.replace(KEY_MARK, '');
  return /^\*\*([^*]+)\*\*$/.exec(plain)?.[1] ?? plain;
}

/** A tick or bold type beside the right option would give it away. */
function withoutKeyMarks(texts: string[], ticks: boolean[]): string[] {
  const marks = texts.map((text) => unmarked(text) !== text);
  if (!marks.includes(true) || !marks.includes(false)) return texts;
  if (marks.join() === ticks.join()) return texts.map(unmarked);
  throw broken(
    'The option that is marked is not the one that the "ANSWER:" line names.',
    'Correct the answer, and remove the mark.',
  );
}
