import { fenceOf } from '../markdown/fences.ts';
import { ITEM, type BankLine } from '../markdown/line-roles.ts';
import { after, dedent, indentOf, trimmed, type Line } from '../markdown/lines.ts';
import type { QuestionContext } from './context.ts';
import type { Reading } from './kind.ts';
import { readPrompt } from './prompt.ts';

export interface Item {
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

export function around(
  { start, end }: List,
  lines: BankLine[],
  context: QuestionContext,
): Omit<Reading<never>, 'answers'> {
  return { prompt: readPrompt(lines.slice(0, start), context), explanation: lines.slice(end) };
}

export function onlyList([list, second]: List[], { report }: QuestionContext): List {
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

export function findLists(lines: BankLine[]): List[] {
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
