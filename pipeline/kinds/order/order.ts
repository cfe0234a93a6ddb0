import { wordingOf } from '../../ids/wording.ts';
import { buttonHtml } from '../../markdown/html.ts';
import { startsItem } from '../../markdown/line-roles.ts';
import { words } from '../../markdown/words.ts';
import { essence } from '../essence.ts';
import type { QuestionKind } from '../kind.ts';
import { readOrder, type OrderAnswers } from './read.ts';

/** A list in its right order, which players get shuffled. */
export const order: QuestionKind<OrderAnswers> = {
  writtenAs: 'a list',
  howToAnswer: 'List the items in their right order: "1. first", "2. second".',
  isWrittenIn: ({ lines, asked }) => asked === 'order' && lines.some(startsItem),
  read: readOrder,
  texts: ({ items }) => items,
  played: ({ kind, items }) => ({ kind, items: items.map(buttonHtml) }),
  exported: ({ items }) => ({
    options: items.map((item) => ({ text: words(item), correct: true })),
  }),
  idKey: ({ items }) => items.map(essence),
  traits: ({ items }) => ({ key: items.map((item) => [wordingOf(item)]) }),
  offer({ items }, lookOf) {
    const looks = items.map(lookOf);
    return [{ order: looks.toSorted() }, looks];
  },
};
