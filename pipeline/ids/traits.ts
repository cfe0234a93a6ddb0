import type { Traits } from '../../schemas/lock.ts';
import { compareText } from '../../schemas/order.ts';
import { folded, wordingOfText } from './wording.ts';

/** A question of today's content, which needs its lasting id. */
export interface Asked {
  /** The id that its file alone gives it. */
  born: string;
  line: number;
  hasLabel?: boolean;
  traits: Traits;
}

export function inAnyOrder(wordings: string[]): string[][] {
  return wordings.sort((a, b) => compareText(folded(a), folded(b))).map((each) => [each]);
}

/** 0.50 is the answer that 0,5 is. */
export function typedWording(text: string): string {
  const isDecimal = /^-?\d*[.,]\d+$/.test(text);
  return wordingOfText(isDecimal ? String(Number(text.replace(',', '.'))) : text);
}
