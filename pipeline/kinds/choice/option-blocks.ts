import type { Problem, Reporter } from '../../diagnostics/diagnostic.ts';
import {
  boxOf,
  endsInQuestionMark,
  hasOddBox,
  isRule,
  type BankLine,
} from '../../markdown/line-roles.ts';
import { after, dedent, indentOf, trimmed, type Line } from '../../markdown/lines.ts';

// Decides what belongs to each option. Authors often leave an option's code or picture
// unindented, where Markdown alone would end the list.

export interface OptionLayout {
  start: BankLine;
  ticked: boolean;
  /** The option's own line, and those that continue it. */
  lead: Line[];
  blocks: Line[][];
  feedback: Line[];
}

interface Block {
  /** `literal` is a code block, or a paragraph that is only code or pictures. */
  type: 'literal' | 'quote' | 'prose';
  first: BankLine;
  lines: BankLine[];
  indented: boolean;
  /** No blank line stands above it. */
  tight: boolean;
}

const PLACEHOLDER =
  /^(?:(?:(?:option|choice|answer) )?\(?(?:[a-z]|\d)[.):]?|[.:_-]|\\[.:_-]|&shy;|&nbsp;|&#8203;|[\u00AD\u200B\u2800]|)$/i;
const NOTE =
  /^[-*_( ]*(?:\[[^\]]+\]\(https?:|\[?(?:explanation|reference|source|forklaring|kilde|erklärung|explication|explicación|explicação|spiegazione|пояснення|説明|解释)s?[\]*_ ]*[:：])/i;
/** No editor wraps a line to leave this much more on the second line than on the first. */
const LONGER_THAN_A_WRAP = 60;
const LITERAL_LINE = /^(?:(?:!\[[^\]]*\]\([^)]*\)\s*)+|`.*`|\$.*\$)$/;

export function isPlaceholder(text: string): boolean {
  return PLACEHOLDER.test(text);
}

/** `lines` starts at the first option and runs to the end of the question. */
export function layOutOptions(
  lines: BankLine[],
  report: Reporter,
): { options: OptionLayout[]; explanation: Line[] } {
  const starts = lines.flatMap((line, index) => (line.role === 'option' ? [index] : []));
  const options: OptionLayout[] = [];
  const notes: Line[] = [];
  const errorsBefore = report.errorCount;
  let quotesAreFeedback = false;
  let rest: Line[] = [];

  starts.forEach((index, position) => {
    const [start, ...tail] = lines.slice(index, starts[position + 1]) as [BankLine, ...BankLine[]];
    const { ticked = false, width = 0 } = boxOf(start.text) ?? {};
    const option: OptionLayout = {
      start,
      ticked,
      lead: [trimmed(after(start, width))],
      blocks: [],
      feedback: [],
    };
    const blocks = splitBlocks(tail, indentOf(start.text));
    if (position < starts.length - 1) {
      quotesAreFeedback ||= blocks.some(
        (block) => block.type === 'quote' && !block.indented && block.tight,
      );
      for (const block of blocks) placeBetween(block, option, notes, report);
    } else {
      const kept = blocks.findIndex(
        (block) => !keepForLast(block, option, options, quotesAreFeedback),
      );
      rest = blocks.slice(kept < 0 ? blocks.length : kept).flatMap(standAlone);
      warnOfBoxless(blocks[kept], report);
    }
    options.push(option);
  });
  if (report.errorCount === errorsBefore)
    refuseSecondList(
      options,
      starts.map((index) => lines[index - 1]),
      report,
    );
  return { options, explanation: [...notes, ...rest] };
}

function splitBlocks(tail: BankLine[], optionIndent: number): Block[] {
  const blocks: Block[] = [];
  let tight = true;
  for (const line of tail) {
    if (line.role === 'blank') {
      tight = false;
      continue;
    }
    const last = blocks.at(-1);
    const indented = indentOf(line.text) > optionIndent;
    if (last && tight && continues(last, line, indented)) {
      last.lines.push(line);
      if (last.type === 'literal' && typeOf(line) !== 'literal') last.type = 'prose';
    } else blocks.push({ type: typeOf(line), first: line, lines: [line], indented, tight });
    tight = true;
  }
  return blocks;
}

function typeOf({ role, text }: BankLine): Block['type'] {
  if (role === 'quote') return 'quote';
  return role === 'code' || LITERAL_LINE.test(text.trim()) ? 'literal' : 'prose';
}

function continues(block: Block, line: BankLine, indented: boolean): boolean {
  if (line.role === 'code') return !line.opens;
  if (block.first.role === 'code' || (block.indented && !indented)) return false;
  if (block.type === 'quote') return true;
  return line.role !== 'quote' && (isNote(block.first) || !isNote(line));
}

function isNote({ text }: Line): boolean {
  return NOTE.test(text.trim());
}

/** The block's lines as they would be at the margin, set off from what came before. */
function standAlone({ first, lines, indented, tight }: Block): Line[] {
  const width = indented && first.role !== 'item' ? indentOf(first.text) : 0;
  return [
    ...(tight && first.role === 'item' ? [] : [{ ...first, text: '' }]),
    ...lines.map((line) => dedent(line, width)),
  ];
}

function give(block: Block, option: OptionLayout): void {
  const lines = block.lines.map((line) => dedent(line, indentOf(block.first.text)));
  const isProse = block.first.role !== 'code' && !/^\s*(\||!\[)/.test(block.first.text);
  if (block.type === 'quote') option.feedback.push({ ...block.first, text: '' }, ...lines);
  else if (block.tight && isProse && option.blocks.length === 0)
    option.lead.push(...lines.map(trimmed));
  else option.blocks.push(lines);
}

/** True of "A" or "Use this:", while nothing has been put under it. */
function awaitsContent({ lead, blocks }: OptionLayout): boolean {
  const text = lead.at(-1)?.text ?? '';
  return blocks.length === 0 && lead.length === 1 && (isPlaceholder(text) || text.endsWith(':'));
}

/** An option that opens with "1." takes the "2." and "3." below it. */
function continuesSteps({ first }: Block, { lead }: OptionLayout): boolean {
  return /^\s*2[.)]/.test(first.text) && /^1[.)]/.test(lead[0]?.text ?? '');
}

function placeBetween(block: Block, option: OptionLayout, notes: Line[], report: Reporter): void {
  const { first, type, indented, tight, lines } = block;
  const asks = lines.some((line) => endsInQuestionMark(line.text));
  if (type === 'prose' && isRule(first.text)) return;
  if (continuesSteps(block, option)) give(block, option);
  else if (!indented && (hasOddBox(first.text) || (first.role === 'item' && tight))) {
    report.error(first, boxless(first));
  } else if (type === 'prose' && isNote(first) && !awaitsContent(option)) {
    // Shown with its option, a reference would give the answer away.
    notes.push(...standAlone(block));
  } else if (type !== 'prose' || indented || (!asks && (tight || awaitsContent(option)))) {
    give(block, option);
  } else {
    report.error(first, {
      code: 'run-together',
      cause: 'This text stands between two options, so two questions may have run together.',
      fix: 'If it starts a question, make it a heading. If it belongs to the option above, indent it.',
    });
  }
}

/** Gives the last option the block if it is the option's own, and says whether it was. */
function keepForLast(
  block: Block,
  option: OptionLayout,
  others: OptionLayout[],
  quotesAreFeedback: boolean,
): boolean {
  const { first, type, indented, tight } = block;
  const having = others.filter((other) => other.blocks.length > 0 || other.lead.length > 1);
  const fewestBlocks = Math.min(...others.map((other) => other.blocks.length));
  const ownParts = option.blocks.length + Math.min(1, option.lead.length - 1);
  const isDue = awaitsContent(option) && having.length > 0;

  let keep: boolean;
  if (continuesSteps(block, option)) keep = true;
  else if (type === 'quote') keep = indented || (quotesAreFeedback && tight);
  else if (type === 'prose' && isNote(first)) keep = false;
  else if (indented) {
    const continuesLead = tight && !readsAsComment(block, option);
    keep = continuesLead || having.length > 0 || (awaitsContent(option) && type === 'literal');
  } else if (type === 'literal') {
    const othersUnindented = others.every((other) =>
      other.blocks.some(([line]) => line?.column === 1),
    );
    keep =
      isDue ||
      (others.length > 0 &&
        ownParts < fewestBlocks &&
        (othersUnindented || ownParts === 0) &&
        !/\b(above|these)\b/i.test(option.lead[0]?.text ?? ''));
  } else {
    const wraps =
      tight &&
      first.role === 'text' &&
      ownParts === 0 &&
      option.feedback.length === 0 &&
      (/^\p{Ll}/u.test(first.text) || others.some((other) => other.lead[1]?.column === 1));
    keep = wraps || (isDue && having.length === others.length && !isRule(first.text));
  }
  if (keep) give(block, option);
  return keep;
}

/** A formatter indents an explanation that touches the last option, as if it were part of it. */
function readsAsComment({ first, type }: Block, option: OptionLayout): boolean {
  const text = first.text.trim();
  const extra = text.length - (option.lead[0]?.text.length ?? 0);
  const standsApart =
    /^https?:/.test(text) || (/^\p{Lu}/u.test(text) && extra > LONGER_THAN_A_WRAP);
  return type === 'prose' && standsApart && !awaitsContent(option);
}

function boxless(line: Line): Problem {
  return {
    code: 'option-box',
    cause: hasOddBox(line.text)
      ? 'This box is neither empty nor ticked.'
      : 'This line stands among the options but has no box.',
    fix: 'Start it with "- [x]" if it is right, or "- [ ]" if it is wrong. If it is no option, set it apart with a blank line.',
  };
}

/** A list item that touches the options may be an option whose box was forgotten. */
export function warnOfBoxless(
  block: Pick<Block, 'first' | 'tight'> | undefined,
  report: Reporter,
): void {
  if (!block?.tight || isNote(block.first)) return;
  if (hasOddBox(block.first.text)) report.error(block.first, boxless(block.first));
  else if (block.first.role === 'item') report.warn(block.first, boxless(block.first));
}

/** Two tight lists that each have their own tick are two questions. */
function refuseSecondList(
  options: OptionLayout[],
  linesAbove: (Line | undefined)[],
  report: Reporter,
): void {
  const lists: OptionLayout[][] = [];
  options.forEach((option, index) => {
    const previous = options[index - 1];
    const previousEnd = Math.max(
      previous?.lead.at(-1)?.line ?? -1,
      previous?.feedback.at(-1)?.line ?? -1,
    );
    if (previousEnd === linesAbove[index]?.line) lists.at(-1)?.push(option);
    else lists.push([option]);
  });
  const whole = lists.filter((list) => list.length > 1 && list.some((option) => option.ticked));
  const second = whole[1]?.[0];
  if (!second || lists.some((list) => list.length === 1)) return;
  // Two pairs may well be one question with a stray blank line.
  report[lists.every((list) => list.length < 3) ? 'warn' : 'error'](second.start, {
    code: 'run-together',
    cause:
      'A second list of options with its own tick starts here, so two questions may have run together.',
    fix: 'Put a heading above it, or remove the gap if it is all one list.',
  });
}
