import { crc32 } from 'node:zlib';
import type { Traits } from '../../../schemas/lock.ts';
import { inAnyOrder, typedWording, type Asked } from '../../ids/traits.ts';
import { wordingOf } from '../../ids/wording.ts';
import { appearance } from '../../markdown/rich-text.ts';
import type { Answers, Question } from './question.ts';

export function askedInBank(questions: readonly Question[]): Asked[] {
  return questions.map(({ id, line, hasLabel, heading, body, answers }) => ({
    born: id,
    line,
    hasLabel,
    traits: { asks: `${wordingOf(heading)} ${wordingOf(body)}`.trim(), ...answerTraits(answers) },
  }));
}

function answerTraits(answers: Answers): Omit<Traits, 'asks'> {
  switch (answers.kind) {
    case 'single':
    case 'multiple': {
      const looks = (isRight: boolean): string =>
        answers.options
          .filter(({ correct }) => correct === isRight)
          .map(({ text }) => crc32(appearance(text)).toString(36))
          .sort()
          .join(' ');
      const right = answers.options.filter(({ correct }) => correct);
      return {
        key: inAnyOrder(right.map(({ text }) => wordingOf(text))),
        right: looks(true),
        wrong: looks(false),
      };
    }
    case 'text':
      return { key: [answers.accepted.map(typedWording)] };
    case 'number':
      return { key: [answers.accepted.map(({ text }) => typedWording(text))] };
    case 'gaps':
      return { key: answers.gaps.map((accepted) => accepted.map(typedWording)) };
    case 'order':
      return { key: answers.items.map((item) => [wordingOf(item)]) };
    case 'match':
      return { key: inAnyOrder(answers.pairs.map((pair) => pair.map(wordingOf).join(' → '))) };
  }
}
