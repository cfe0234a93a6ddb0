import { broken } from '../refusal.ts';
import type { Row } from './sheet.ts';

// Where no column holds the key, authors mark the right option: with a sign, or by how it looks.

const SIGN =
  /^\*\s*(?=[^*]+$)|^[✓✔✅]\uFE0F?\s*(?=.)|(?<=[^\s*]) ?(?:\*|[✓✔✅]\uFE0F?|\(correct\))$/iu;
/** These may as well mark a name, or an option that is wrong. */
const UNCLEAR = new Set(['italic', 'struck']);

export interface Marks {
  /** Indexes among the options. */
  marked: number[];
  by: 'sign' | 'look';
  isClear: boolean;
}

export function withoutSign(option: string): string {
  return option.replace(SIGN, '');
}

/** Which of a row's options stand out from the others. */
export function marksOf(row: Row, options: string[], columns: number[]): Marks | undefined {
  const filled = options.flatMap((option, index) => (option ? [index] : []));
  const signed = filled.filter((index) => {
    const option = options[index] ?? '';
    return SIGN.test(option) && !/^\*.*\*$/s.test(option);
  });
  if (signed.length > 0) return { marked: signed, by: 'sign', isClear: true };

  const lookOf = (index: number): string[] => row.details?.[columns[index] ?? -1]?.look ?? [];
  const own = (index: number): string[] =>
    lookOf(index).filter((trait) => !filled.every((other) => lookOf(other).includes(trait)));
  const marked = filled.filter((index) => own(index).length > 0);
  if (marked.length === 0) return undefined;
  const plain = filled.length - marked.length;
  return {
    marked,
    by: 'look',
    // When all but one stand out, that one may be the right one.
    isClear:
      new Set(marked.map((index) => own(index).join())).size === 1 &&
      (marked.length === 1 || plain > 1) &&
      marked.every((index) => own(index).some((trait) => !UNCLEAR.has(trait))) &&
      !marked.some((index) => own(index).includes('struck')),
  };
}

/** The marks of a whole sheet, which show what a row without any means. */
export class Marking {
  /** The first option is right where none is marked. */
  readonly defaultsToFirst: boolean;

  constructor(all: (Marks | undefined)[]) {
    const marks = all.filter((each) => each !== undefined);
    this.defaultsToFirst =
      marks.length <= all.length / 2 &&
      marks.every(({ by, marked }) => by === 'sign' && !marked.includes(0));
  }

  rightOf(marks: Marks | undefined): number[] {
    const fix = 'Start the right option with "*", or add a column called "Correct answer".';
    if (marks?.isClear) return marks.marked;
    if (marks) throw broken('The look of these options does not show which is right.', fix);
    if (this.defaultsToFirst) return [0];
    throw broken('Other rows mark their right option, but this one does not.', fix);
  }
}
