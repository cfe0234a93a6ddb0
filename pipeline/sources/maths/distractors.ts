import { fileHash } from '../../files/hash.ts';
import { compareText } from '../../../schemas/order.ts';
import type { Problem } from './problem.ts';

const DISTRACTORS = 3;

/** Takes one slip of each kind in turn. The id decides which, so that no pattern gives the answer away. */
export function distractorsOf({ answer, slips }: Problem, id: string): number[] {
  const kinds = slips.map((kind) =>
    kind
      .map((value) => ({ value, rank: fileHash(`${id} ${value}`) }))
      .sort((a, b) => compareText(a.rank, b.rank))
      .map(({ value }) => value),
  );
  const taken = new Set([answer]);
  for (let turn = 0; turn < DISTRACTORS; turn += 1) {
    for (const kind of kinds) taken.add(kind.find((value) => !taken.has(value)) ?? answer);
  }
  return [...taken].slice(1, DISTRACTORS + 1);
}
