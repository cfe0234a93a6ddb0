import { after, dedent, type Line } from './lines.ts';

export const [OPENING, CLOSING] = ['<!--', '-->'];

/** An escape and a code span are matched only to be passed over. */
const OPENING_OUTSIDE_CODE = /\\.|(`+)(?!`).*?(?<!`)\1(?!`)|`+|<!--/g;
/** Markdown has no comments of its own, so people write a link that leads nowhere. */
const LINK_AS_COMMENT = /^ {0,3}\[(?:\/\/|comment)\]: *(?:#|<>)(?: |$)/i;

export interface Comment {
  /** The indexes of its first and last lines. */
  first: number;
  last: number;
  /** Where it starts on the first, and ends on the last. */
  start: number;
  end: number;
}

/** What a kind of file knows of its own lines. */
export interface CommentRules {
  /** Is told of each line in turn. If code starts there, gives the index of the line after it. */
  codeEnd(at: number): number | undefined;
  /** A comment that is the very thing asked about is shown as code, or is no comment at all. */
  treat(comment: Comment): 'hide' | 'quote' | 'leave';
  unclosed(at: number, start: number): void;
}

const HIDE_ALL: CommentRules = {
  codeEnd: () => undefined,
  treat: () => 'hide',
  unclosed: () => undefined,
};

export function mayHoldComment({ text }: Line): boolean {
  return text.includes(OPENING) || LINK_AS_COMMENT.test(text);
}

export function opensWithComment(line: Line): boolean {
  return dedent(line, 1).text.startsWith(OPENING);
}

/** Lines keep their numbers, and one that held only a comment is left out. */
export function withoutComments(lines: readonly Line[], rules = HIDE_ALL): Line[] {
  const kept: Line[] = [];
  const lastClosing = lines.findLastIndex(({ text }) => text.includes(CLOSING));
  for (let at = 0, line = lines[0]; line; line = lines[at]) {
    const end = rules.codeEnd(at);
    if (end !== undefined || !mayHoldComment(line)) {
      for (const each of lines.slice(at, end ?? at + 1)) kept.push(each);
      at = end ?? at + 1;
    } else if (LINK_AS_COMMENT.test(line.text)) at += 1;
    else {
      const { rest, last } = cutFrom(lines, at, lastClosing, rules);
      if (!/^[\s>]*$/.test(rest.text)) kept.push(rest);
      at = last + 1;
    }
  }
  return kept;
}

/** For one setting or cell. */
export function textWithoutComments(text: string): string {
  if (!text.includes(OPENING)) return text;
  const lines = text.split('\n').map((each) => ({ text: each, line: 1, column: 1 }));
  return withoutComments(lines)
    .map((line) => line.text)
    .join('\n');
}

/** Gives what is left of a line, joined with what follows a comment that ends further down. */
function cutFrom(
  lines: readonly Line[],
  first: number,
  lastClosing: number,
  rules: CommentRules,
): { rest: Line; last: number } {
  const textAt = (index: number): string => lines[index]?.text ?? '';
  const pieces: string[] = [];
  let place = lines[first] ?? { text: '', line: 1, column: 1 };
  let [at, from] = [first, 0];

  for (let start = openingIn(place.text, 0); start >= 0; start = openingIn(textAt(at), from)) {
    const comment = at <= lastClosing ? commentAt(lines, at, start) : undefined;
    if (!comment) rules.unclosed(at, start);
    const treatment = comment && rules.treat(comment);
    if (!comment || treatment === 'leave') break;

    const before = textAt(at).slice(from, start);
    const line = lines[comment.last] ?? place;
    [at, from] = [comment.last, comment.end];
    if (treatment === 'quote') {
      pieces.push(`${before}\`${line.text.slice(start, from)}\``);
      continue;
    }
    const isAtMargin = pieces.length === 0 && /^\s?$/.test(before);
    if (!isAtMargin) pieces.push(before);
    if (isAtMargin || /\s/.test(before.slice(-1))) while (/\s/.test(line.text.charAt(from))) from++;
    if (isAtMargin) place = after(line, from);
  }
  // The space after a bare bullet stays, so that the item is reported as empty.
  const text = pieces.join('') + textAt(at).slice(from);
  const isBullet = /^\s*(?:[-*+]|\d+[.)]) $/.test(text);
  return { rest: { ...place, text: isBullet ? text : text.trimEnd() }, last: at };
}

function openingIn(text: string, from: number): number {
  OPENING_OUTSIDE_CODE.lastIndex = from;
  for (let found; (found = OPENING_OUTSIDE_CODE.exec(text));)
    if (found[0] === OPENING) return found.index;
  return -1;
}

/** One that starts in mid-line does not borrow the end of a later comment. */
function commentAt(lines: readonly Line[], first: number, start: number): Comment | undefined {
  const isAtMargin = start <= 1 && lines[first] !== undefined && opensWithComment(lines[first]);
  for (let last = first, line = lines[last]; line; last += 1, line = lines[last]) {
    const closing = line.text.indexOf(CLOSING, last === first ? start + 2 : 0);
    const passed = closing < 0 ? line.text : line.text.slice(0, closing);
    if (last > first && !isAtMargin && passed.includes(OPENING)) break;
    if (closing >= 0) return { first, last, start, end: closing + CLOSING.length };
  }
  return undefined;
}
