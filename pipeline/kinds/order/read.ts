import { type Place } from '../../diagnostics/diagnostic.ts';
import { readFragment } from '../../markdown/fragment.ts';
import { appearance, type RichText } from '../../markdown/rich-text.ts';
import type { QuestionContext } from '../context.ts';
import type { Reading, Written } from '../kind.ts';
import { around, findLists, onlyList } from '../list-items.ts';
import { checkCount, checkDistinct } from '../reading.ts';

export interface OrderAnswers {
  kind: 'order';
  items: RichText[];
}

export function readOrder({ lines }: Written, context: QuestionContext): Reading<OrderAnswers> {
  const lists = findLists(lines);
  const numbered = lists.filter(({ items }) => items[0]?.number !== undefined);
  const list = onlyList(numbered.length > 0 ? numbered : lists, context);
  const outOfStep = list.items.find(
    ({ number = 0 }, index) => number < (list.items[index - 1]?.number ?? 0),
  );
  if (outOfStep) {
    context.report.error(outOfStep.start, {
      code: 'order-numbers',
      cause: 'The numbers disagree with the order of the lines, so the right order is unclear.',
      fix: 'Write the items in their right order. Players get them shuffled.',
    });
  }
  const entries = list.items.map((item) => ({
    text: readFragment(item.lines, context, { inline: !item.hasBlocks }),
    place: item.start,
  }));
  checkCount(entries.length, 'item', 2, context);
  checkItems(entries, context);
  return {
    ...around(list, lines, context),
    answers: { kind: 'order', items: entries.map(({ text }) => text) },
  };
}

/** An item may come again, as "the" does in a sentence, if it is written the same each time. */
function checkItems(entries: { text: RichText; place: Place }[], context: QuestionContext): void {
  const looks = new Set(entries.map(({ text }) => appearance(text)));
  const different =
    looks.size === entries.length || looks.size === 1 || looks.has('')
      ? entries
      : [...new Map(entries.map((entry) => [JSON.stringify(entry.text), entry])).values()];
  checkDistinct(different, 'item', context);
}
