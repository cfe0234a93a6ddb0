import type { NumberAnswer } from '../../../schemas/challenge.ts';
import { typedWording } from '../../ids/traits.ts';
import type { QuestionContext } from '../context.ts';
import type { QuestionKind, Reading, Written } from '../kind.ts';
import { readPrompt } from '../prompt.ts';
import { typedText } from '../typed/keys.ts';
import { checkKeys, divideAtKeys } from '../typed/lines.ts';
import { readNumberAnswer } from '../typed/numbers.ts';
import { readMeasurement } from '../typed/quantities.ts';

interface NumberAnswers {
  kind: 'number';
  accepted: NumberAnswer[];
}

function hasOnlyNumbers({ lines, lang }: Written): boolean {
  const { keys } = divideAtKeys(lines);
  return keys.length > 0 && keys.every(({ text }) => readNumberAnswer(typedText(text), lang));
}

function readNumbers({ lines, lang }: Written, context: QuestionContext): Reading<NumberAnswers> {
  const parts = divideAtKeys(lines);
  checkKeys(parts, context);
  const accepted: NumberAnswer[] = [];
  for (const key of parts.keys) {
    const text = typedText(key.text);
    const number = readMeasurement(text, lang) ?? readNumberAnswer(text, lang);
    if (number && 'code' in number) context.report.error(key, number);
    else if (number) accepted.push(number);
  }
  return {
    prompt: readPrompt(parts.body, context),
    answers: { kind: 'number', accepted },
    explanation: parts.explanation,
  };
}

/** "=" lines that are all numbers, which are compared by their value. */
export const number: QuestionKind<NumberAnswers> = {
  writtenAs: '"=" lines',
  howToAnswer: 'Write the number on a line of its own: "= 42".',
  isWrittenIn: (written) => written.asked !== 'text' && hasOnlyNumbers(written),
  read: readNumbers,
  texts: () => [],
  played: (answers) => answers,
  exported: ({ accepted }) => ({
    answers: accepted.map(({ text }) => text),
    numbers: accepted.map(({ value, tolerance, unit }) => ({ value, tolerance, unit })),
  }),
  idKey: ({ accepted }) => String(accepted[0]?.value),
  traits: ({ accepted }) => ({ key: [accepted.map(({ text }) => typedWording(text))] }),
};
