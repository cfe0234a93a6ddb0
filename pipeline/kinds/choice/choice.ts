import { compareText } from '../../../schemas/order.ts';
import { hashText } from '../../../schemas/random.ts';
import { inAnyOrder } from '../../ids/traits.ts';
import { wordingOf } from '../../ids/wording.ts';
import { buttonHtml, optionalHtml } from '../../markdown/html.ts';
import { appearance, type RichText } from '../../markdown/rich-text.ts';
import { words } from '../../markdown/words.ts';
import { essence } from '../essence.ts';
import type { QuestionKind } from '../kind.ts';
import { readChoice, type ChoiceAnswers } from './read.ts';

function rightTexts({ options }: ChoiceAnswers, isRight = true): RichText[] {
  return options.filter(({ correct }) => correct === isRight).map(({ text }) => text);
}

function looksOf(texts: RichText[]): string {
  return texts
    .map((text) => hashText(appearance(text)).toString(36))
    .sort()
    .join(' ');
}

/** Options with boxes. One tick makes a `single` question, and more make a `multiple`. */
export const choice: QuestionKind<ChoiceAnswers> = {
  writtenAs: 'options',
  howToAnswer: 'Add options: "- [x] right", "- [ ] wrong".',
  isWrittenIn: ({ lines }) => lines.some(({ role }) => role === 'option'),
  read: readChoice,
  texts: ({ options }) => options.flatMap(({ text, feedback }) => [text, feedback]),
  played: ({ kind, arrangement, options }) => ({
    kind,
    arrangement,
    options: options.map(({ text, correct, feedback, last }) => ({
      html: buttonHtml(text),
      correct,
      feedback: optionalHtml(feedback),
      last: last || undefined,
    })),
  }),
  exported: ({ options }) => ({
    options: options.map(({ text, correct, feedback }) => ({
      text: words(text),
      correct,
      feedback: feedback.length > 0 ? words(feedback) : undefined,
    })),
  }),
  idKey: (answers) => rightTexts(answers).map(essence).sort(compareText),
  traits: (answers) => ({
    key: inAnyOrder(rightTexts(answers).map(wordingOf)),
    right: looksOf(rightTexts(answers)),
    wrong: looksOf(rightTexts(answers, false)),
  }),
  offer(answers, lookOf) {
    const all = answers.options.map(({ text }) => lookOf(text));
    // "Both A and B" means something else once the options change places.
    const shown = answers.arrangement === 'lettered' ? all : all.toSorted();
    return [shown, rightTexts(answers).map(lookOf).sort()];
  },
};
