import type { Kind, NumberAnswer } from '../../../schemas/challenge.ts';
import { quoted } from '../../diagnostics/diagnostic.ts';
import { after, trimmed, type Line } from '../../markdown/lines.ts';
import { TYPED, type BankLine } from '../layout/line-roles.ts';
import type { Answers, QuestionContext } from '../question.ts';
import { readNumberAnswer } from './numbers.ts';
import { checkCount, type Reading } from './reading.ts';

export function readTyped(
  lines: BankLine[],
  asked: Kind | undefined,
  context: QuestionContext,
): Reading {
  const first = lines.findIndex((line) => line.role === 'typed');
  const length = lines.slice(first).findIndex(({ role }) => role !== 'typed' && role !== 'blank');
  const end = length < 0 ? lines.length : first + length;
  const keys = lines
    .slice(first, end)
    .filter((line) => line.role === 'typed')
    .map(keyOf);
  const explanation = lines.slice(end);

  checkCount(keys.length, 'answer', 1, context);
  for (const key of keys.filter(({ text }) => text === '')) {
    context.report.error(key, {
      code: 'empty-answer',
      cause: 'No answer follows this "=".',
      fix: 'Write the answer after it, or remove the line.',
    });
  }
  const marked = keys.find(({ text }) => /^(\*\*.+\*\*|\$.+\$)$/.test(text));
  if (marked && asked !== 'text') {
    context.report.warn(marked, {
      code: 'typed-markup',
      cause: 'A typed answer is not Markdown, so players would have to type these signs too.',
      fix: 'Write the answer as a player would type it, or end the heading with {text} to keep them.',
    });
  }
  const stray = explanation.find((line) => line.role === 'typed');
  if (stray) {
    context.report.error(stray, {
      code: 'run-together',
      cause:
        'Text stands between this answer and the ones above, so two questions may have run together.',
      fix: 'Keep the "=" lines together, or make the text a heading. To show this line as text, start it with "\\=".',
    });
  }
  return { prompt: lines.slice(0, first), answers: answersOf(keys, asked, context), explanation };
}

function keyOf(line: Line): Line {
  const key = trimmed(after(line, TYPED.exec(line.text)?.[0].length ?? 0));
  return { ...key, text: typedText(key.text) };
}

/** A typed answer is not Markdown, but backticks around it are not meant to be typed. */
export function typedText(written: string): string {
  return written
    .trim()
    .replace(/^`([^`]+)`$/, '$1')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize();
}

function answersOf(
  keys: Line[],
  asked: Kind | undefined,
  { lang, report, matchCase }: QuestionContext,
): Answers {
  const readings = keys.map((key) => ({ key, number: readNumberAnswer(key.text, lang) }));
  const word = readings.find(({ number }) => number === undefined)?.key;
  if (word && asked === 'number') {
    report.error(word, {
      code: 'bad-number',
      cause: `${quoted(word.text)} is not a plain number, but the question is marked {number}.`,
      fix: 'Write only digits, and name any unit in the prompt; or remove {number}.',
    });
  }
  if (asked === 'text' || word) {
    const loose = readings.find(
      ({ number }) => number && 'tolerance' in number && number.tolerance > 0,
    )?.key;
    if (loose && asked === undefined) {
      report.error(loose, {
        code: 'mixed-answers',
        cause: 'A tolerance cannot apply, because another answer to this question is not a number.',
        fix: 'Keep only numbers, or remove the tolerance.',
      });
    }
    return {
      kind: 'text',
      accepted: [...new Set(keys.map(({ text }) => text))],
      ...(matchCase && { matchCase }),
    };
  }
  const accepted: NumberAnswer[] = [];
  for (const { key, number } of readings) {
    if (number && 'code' in number) report.error(key, number);
    else if (number) accepted.push(number);
  }
  return { kind: 'number', accepted };
}
