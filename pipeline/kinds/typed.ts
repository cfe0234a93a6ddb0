import type { Kind, NumberAnswer } from '../../schemas/challenge.ts';
import { quoted } from '../diagnostics/diagnostic.ts';
import { after, trimmed, type Line } from '../markdown/lines.ts';
import { TYPED, type BankLine } from '../sources/bank/layout/line-roles.ts';
import type { Answers, QuestionContext } from '../sources/bank/question.ts';
import { rulesOf } from './key-rules.ts';
import { readNumberAnswer } from './numbers.ts';
import { readMeasurement } from './quantities.ts';
import { checkCount, type Reading } from './reading.ts';
import { keysOfLine, typedText } from './typed-key.ts';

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
  for (const key of keys.filter(({ text }) => typedText(text) === '')) {
    context.report.error(key, {
      code: 'empty-answer',
      cause: 'No answer follows this "=".',
      fix: 'Write the answer after it, or remove the line.',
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
  const prompt = lines.slice(0, first);
  const answers =
    numbersOf(keys, asked, context) ?? textsOf(keys, prompt, asked === 'text', context);
  return { prompt, answers, explanation };
}

function keyOf(line: Line): Line {
  return trimmed(after(line, TYPED.exec(line.text)?.[0].length ?? 0));
}

/** Gives undefined when the answers are to be compared as text. */
function numbersOf(
  keys: Line[],
  asked: Kind | undefined,
  { lang, report }: QuestionContext,
): Answers | undefined {
  const readings = keys.map((key) => ({
    key,
    number: readNumberAnswer(typedText(key.text), lang),
  }));
  const word = readings.find(({ number }) => number === undefined)?.key;
  if (word && asked === 'number') {
    report.error(word, {
      code: 'bad-number',
      cause: `${quoted(typedText(word.text))} is not a plain number, but the question is marked {number}.`,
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
    return undefined;
  }
  const accepted: NumberAnswer[] = [];
  for (const reading of readings) {
    const number = readMeasurement(typedText(reading.key.text), lang) ?? reading.number;
    if (number && 'code' in number) report.error(reading.key, number);
    else if (number) accepted.push(number);
  }
  return { kind: 'number', accepted };
}

function textsOf(
  lines: Line[],
  body: Line[],
  asText: boolean,
  { heading, lang, matchCase, report }: QuestionContext,
): Answers {
  const prompt = [heading, ...body].map(({ text }) => text).join('\n');
  const keys = lines.flatMap((line) => {
    const found = keysOfLine(line.text, prompt, asText);
    if (
      !asText &&
      found.some(({ text, isCode }) => !isCode && /^(\*\*.+\*\*|\$.+\$)$/.test(text))
    ) {
      report.warn(line, {
        code: 'typed-markup',
        cause: 'Players would have to type every sign of this answer, with its markup.',
        fix: 'Write the answer as a player would type it, or end the heading with {text} to keep them.',
      });
    }
    return found;
  });
  const accepted = [...new Set(keys.map(({ text }) => text))];
  const written = [...new Set(lines.map(({ text }) => typedText(text)))];
  const rules = rulesOf(keys, { prompt, lang, asText });
  return {
    kind: 'text',
    accepted,
    ...(matchCase && { matchCase }),
    ...(rules.length > 0 && { rules }),
    ...(written.join('\n') !== accepted.join('\n') && { written }),
  };
}
