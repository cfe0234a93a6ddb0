import { compareText } from '../../../schemas/order.ts';
import { compact, essence } from './essence.ts';
import type { Answers } from './question.ts';

// Players' progress hangs on ids. What goes into them must never change.

/**
 * Only the first typed answer counts, so that more spellings can be accepted later. It counts as
 * it was written, with its bars and markup, so that a better reading of it changes no id.
 */
export function rightAnswer(answers: Answers): unknown {
  switch (answers.kind) {
    case 'single':
    case 'multiple':
      return answers.options
        .filter(({ correct }) => correct)
        .map(({ text }) => essence(text))
        .sort(compareText);
    case 'text':
      return compact((answers.written ?? answers.accepted)[0] ?? '').toLowerCase();
    case 'number':
      return String(answers.accepted[0]?.value);
    case 'gaps':
      return (answers.written ?? answers.gaps).map(([first = '']) => compact(first).toLowerCase());
    case 'order':
      return answers.items.map(essence);
    case 'match':
      return answers.pairs.map((pair) => JSON.stringify(pair.map(essence))).sort(compareText);
  }
}
