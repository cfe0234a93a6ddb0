import { compareText } from '../../../schemas/order.ts';
import { inAnyOrder } from '../../ids/traits.ts';
import { wordingOf } from '../../ids/wording.ts';
import { buttonHtml } from '../../markdown/html.ts';
import { appearance } from '../../markdown/rich-text.ts';
import { words } from '../../markdown/words.ts';
import { essence } from '../essence.ts';
import type { QuestionKind } from '../kind.ts';
import { readMatch, type MatchAnswers } from './read.ts';

/** A list of pairs. A right side that several pairs have is offered once. */
export const match: QuestionKind<MatchAnswers> = {
  writtenAs: 'a list',
  howToAnswer: 'List the pairs: "- left -> right".',
  isWrittenIn: ({ lines, asked }) => asked === 'match' && lines.some(({ role }) => role === 'item'),
  read: readMatch,
  texts: ({ pairs }) => pairs.flat(),
  played({ kind, pairs }) {
    const choices = new Map(pairs.map(([, right]) => [appearance(right), right]));
    const looks = [...choices.keys()];
    const rows = pairs.map(([left, right]) => ({
      html: buttonHtml(left),
      choice: looks.indexOf(appearance(right)),
    }));
    return { kind, rows, choices: [...choices.values()].map(buttonHtml) };
  },
  exported: ({ pairs }) => ({
    options: pairs.map(([left, right]) => ({
      text: words(left),
      correct: true,
      match: words(right),
    })),
  }),
  idKey: ({ pairs }) => pairs.map((pair) => JSON.stringify(pair.map(essence))).sort(compareText),
  traits: ({ pairs }) => ({
    key: inAnyOrder(pairs.map((pair) => pair.map(wordingOf).join(' → '))),
  }),
  offer({ pairs }, lookOf) {
    const looks = pairs.map((pair) => pair.map(lookOf));
    const sides = [0, 1].map((side) => looks.map((pair) => pair[side]).sort());
    return [sides, looks.map((pair) => pair.join('\0')).sort()];
  },
};
