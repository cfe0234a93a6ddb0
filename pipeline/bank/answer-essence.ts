import { compareText } from '../hash.ts';
import { compact, essence } from './essence.ts';
import type { Answers } from './question.ts';

// Players' progress hangs on ids. What goes into them must never change.

/** Only the first typed answer counts, so that more spellings can be accepted later. */
export function rightAnswer(answers: Answers): unknown {
  switch (answers.kind) {
    case 'single':
    case 'multiple':
      return answers.options
        .filter(({ correct }) => correct)
        .map(({ text }) => essence(text))
        .sort(compareText);
    case 'text':
      return compact(answers.accepted[0] ?? '').toLowerCase();
    case 'number':
      return String(answers.accepted[0]?.value);
    case 'gaps':
      return answers.gaps.map(([first = '']) => compact(first).toLowerCase());
    case 'order':
      return answers.items.map(essence);
    case 'match':
      return answers.pairs.map((pair) => JSON.stringify(pair.map(essence))).sort(compareText);
  }
}
