import type { Line } from './lines.ts';

export type Role = 'blank' | 'code' | 'heading' | 'option' | 'typed' | 'item' | 'quote' | 'text';

export interface BankLine extends Line {
  role: Role;
  /** The first line of a code block or a formula. */
  opens?: boolean;
  /** Already reported, so the question that holds this line cannot be played. */
  faulty?: boolean;
}

const BULLET = String.raw`(?:[-*+•–]|\d{1,3}[.)]|[A-Za-z][.)])`;
const TICK = 'xX×хХ✓✔*';
const BOX = new RegExp(
  String.raw`^\s*(${BULLET}\s*)?\[ ?([${TICK}]?) {0,2}\](?!\((?:https?:|[\w./-]+\.\w{2,4}\))|: *http)`,
);
const ODD_BOX = new RegExp(String.raw`^\s*${BULLET}\s*(?:\[[^\d\]]{1,2}\]|\([ xX]\))\s`);

export const ITEM = /^\s*(?:[-*+•–]|(\d{1,9})[.)])\s+/;
export const TYPED = /^\s{0,3}=(?![=>])\s*/;

export interface Box {
  ticked: boolean;
  /** How many characters the bullet and the box take. */
  width: number;
  /** `- []int` and `[] == []` count as options only beside other options. */
  doubtful: boolean;
}

export function boxOf(text: string): Box | undefined {
  const [whole, bullet, mark] = BOX.exec(text) ?? [];
  if (whole === undefined) return undefined;
  const glued = /\S/.test(text.charAt(whole.length));
  const doubtful = whole.endsWith('[]') ? glued || !bullet : glued && !bullet;
  return { ticked: mark !== '', width: whole.length, doubtful };
}

export function hasOddBox(text: string): boolean {
  return ODD_BOX.test(text);
}

/** The depth of a heading, and how many characters its marker takes. */
export function headingOf(text: string): { depth: number; width: number } | undefined {
  // "##What?" lacks its space but is meant as a heading; "#include" and "#1" are not.
  const [marker, signs] = /^ {0,3}(#{1,6})(?:\s+|$|(?<=##)(?=[\p{L}\p{N}]))/u.exec(text) ?? [];
  return marker && signs ? { depth: signs.length, width: marker.length } : undefined;
}

export function roleOf(text: string): Role {
  if (text.trim() === '') return 'blank';
  if (headingOf(text)) return 'heading';
  if (boxOf(text)?.doubtful === false) return 'option';
  if (TYPED.test(text)) return 'typed';
  if (ITEM.test(text)) return 'item';
  return /^\s*>/.test(text) ? 'quote' : 'text';
}

/** An item may be a code block that opens on the bullet's line. */
export function startsItem({ role, opens, text }: BankLine): boolean {
  return role === 'item' || (opens === true && ITEM.test(text));
}

export function isRule(text: string): boolean {
  return /^\s*([-*_])(\s*\1){2,}\s*$/.test(text);
}

export function endsInQuestionMark(text: string): boolean {
  return /[?？؟]$/.test(text.slice(-20).replace(/[\s*_"”»)]+$/, ''));
}
