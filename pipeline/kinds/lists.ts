import type { Place } from '../diagnostics/diagnostic.ts';
import { readFragment } from '../markdown/fragment.ts';
import { after, dedent, indentOf, trimmed, type Line } from '../markdown/lines.ts';
import { appearance, type RichText } from '../markdown/rich-text.ts';
import { fenceOf } from '../sources/bank/layout/fences.ts';
import { ITEM, type BankLine } from '../sources/bank/layout/line-roles.ts';
import type { QuestionContext } from '../sources/bank/question.ts';
import { checkCount, checkDistinct, type Reading } from './reading.ts';

interface Item {
  start: BankLine;
  number: number | undefined;
  lines: Line[];
  hasBlocks: boolean;
}

interface List {
  start: number;
  end: number;
  items: Item[];
}

export function readOrder(lines: BankLine[], context: QuestionContext): Reading {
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
    ...around(list, lines),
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

export function readMatch(lines: BankLine[], context: QuestionContext): Reading {
  const lists = findLists(lines);
  const withArrows = lists.filter(({ items }) =>
    items.some(({ start }) => arrowsIn(start.text).length > 0),
  );
  const list = onlyList(withArrows.length > 0 ? withArrows : lists.slice(0, 1), context);
  checkCount(list.items.length, 'pair', 2, context);

  const pairs = list.items.flatMap((item) => {
    const pair = readPair(item, context);
    return pair ? [{ pair, place: item.start }] : [];
  });
  checkDistinct(
    pairs.map(({ pair: [text], place }) => ({ text, place })),
    'left side',
    context,
  );
  for (const { pair, place } of pairs)
    checkDistinct([{ text: pair[1], place }], 'right side', context);
  if (pairs.length > 1 && new Set(pairs.map(({ pair }) => appearance(pair[1]))).size === 1) {
    context.report.error(context.place, {
      code: 'too-few',
      cause: 'Every pair has the same right side, so there is nothing to choose.',
      fix: 'Add a pair with another right side.',
    });
  }
  return {
    ...around(list, lines),
    answers: { kind: 'match', pairs: pairs.map(({ pair }) => pair) },
  };
}

function around({ start, end }: List, lines: BankLine[]): Omit<Reading, 'answers'> {
  return { prompt: lines.slice(0, start), explanation: lines.slice(end) };
}

function onlyList([list, second]: List[], { report }: QuestionContext): List {
  const rival = second?.items[0]?.start;
  if (rival) {
    report.error(rival, {
      code: 'two-lists',
      cause: 'This question has two lists that could be its answers.',
      fix: 'Keep the answers in one list, and start each line of any other list with "> ".',
    });
  }
  return list ?? { start: 0, end: 0, items: [] };
}

function findLists(lines: BankLine[]): List[] {
  const lists: List[] = [];
  let open: List | undefined;
  let inOwnFence = false;
  lines.forEach((line, index) => {
    const item = open?.items.at(-1);
    const [marker, digits] = ((line.role === 'item' || line.opens) && ITEM.exec(line.text)) || [];
    const isNested = item !== undefined && indentOf(line.text) > indentOf(item.start.text) + 1;
    if (line.role !== 'code' || line.opens)
      inOwnFence = line.role === 'code' && (isNested || marker !== undefined);

    if (marker !== undefined && !isNested) {
      const number = digits === undefined ? undefined : Number(digits);
      if (!open || (number === undefined) !== (item?.number === undefined))
        lists.push((open = { start: index, end: index, items: [] }));
      open.items.push({
        start: line,
        number,
        lines: [trimmed(after(line, marker.length))],
        hasBlocks: fenceOf(line.text) !== undefined,
      });
      open.end = index + 1;
    } else if (
      open &&
      item &&
      (line.role === 'blank' || inOwnFence || (isNested && line.role !== 'code'))
    ) {
      item.lines.push(dedent(line, ITEM.exec(item.start.text)?.[0].length ?? 0));
      item.hasBlocks ||= line.role === 'code';
      open.end = index + 1;
    } else open = undefined;
  });
  return lists;
}

/** Where the arrows are, outside code and maths. One with spaces around it wins over "p->next". */
function arrowsIn(text: string): RegExpExecArray[] {
  const masked = text.replace(/`[^`]*`|\$[^\s$][^$]*(?<=\S)\$(?!\w)/g, (literal) =>
    'x'.repeat(literal.length),
  );
  const patterns = [/(?<=^|\s)(?:--?>|–>|→)(?=\s|$)/g, /--?>|–>|→/g, /(?<=\s)=>(?=\s)/g];
  return (
    patterns.map((pattern) => [...masked.matchAll(pattern)]).find((found) => found.length > 0) ?? []
  );
}

function readPair(
  { start, lines: [first, ...rest] }: Item,
  context: QuestionContext,
): [RichText, RichText] | undefined {
  const [arrow, second] = arrowsIn(first?.text ?? '');
  if (!first || !arrow || second) {
    context.report.error(start, {
      code: 'bad-pair',
      cause: second ? 'This pair has more than one arrow.' : 'This pair has no arrow.',
      fix: 'Write "- left -> right", and put any other arrow in backticks.',
    });
    return undefined;
  }
  const left = { ...first, text: first.text.slice(0, arrow.index) };
  const right = after(first, arrow.index + arrow[0].length);
  const read = (side: Line[]): RichText =>
    readFragment(side.map(trimmed), context, { inline: true });
  return [read([left]), read([right, ...rest])];
}
