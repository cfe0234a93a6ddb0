import { distance } from 'fastest-levenshtein';
import type { Traits } from '../../schemas/lock.ts';
import { isTypo, type Spelling } from './typos.ts';
import { folded } from './wording.ts';

const MOST_TYPOS = 3;

/** Whether `now` is `old` with only harmless edits: styling, typos, or more accepted answers. */
export function isSameQuestion(old: Traits, now: Traits, isEnglish: boolean): boolean {
  const inPrompt = { isEnglish, isAnswer: false };
  const [oldCells, cells] = [old.given ?? [], now.given ?? []];
  return (
    old.key.length === now.key.length &&
    oldCells.length === cells.length &&
    !hasOtherKey(old, now) &&
    (now.given
      ? cells.every((cell) => oldCells.some((each) => isSamePart(each, cell, inPrompt)))
      : isSameWording(old.asks, now.asks, inPrompt)) &&
    now.key.every((part, at) => isSamePart(old.key[at] ?? [], part, { isEnglish, isAnswer: true }))
  );
}

/** However alike they read, a moved tick is another answer, and so is "CO" for "Co". */
export function hasOtherKey(old: Traits, now: Traits): boolean {
  const overlap = (right = '', wrong = ''): boolean =>
    right !== '' && right.split(' ').some((look) => wrong.split(' ').includes(look));
  if (overlap(now.right, old.wrong) || overlap(old.right, now.wrong)) return true;
  const symbolOf = ({ key }: Traits): string =>
    /^(?:\S+ )?(\p{L}\p{Lu}|\p{Lu}\p{L})$/u.exec(key.join())?.[1] ?? '';
  const [before, after] = [symbolOf(old), symbolOf(now)];
  return now.right !== undefined && before !== after && folded(before) === folded(after);
}

/** Whether a question that is not the same as an old one may yet have been meant to be. */
export function isAkin(old: Traits, now: Traits): boolean {
  if (hasOtherKey(old, now)) return false;
  const [before, after] = [promptOf(old), promptOf(now)];
  const [oldKey, key] = [folded(old.key.join()), folded(now.key.join())];
  if (folded(before) === folded(after))
    return /\p{L}/u.test(key) && distance(oldKey, key) <= key.length / 3;
  return oldKey === key && distance(folded(before), folded(after)) <= folded(after).length * 0.4;
}

export function promptOf({ asks, given }: Traits): string {
  return given ? given.flat().join(' ') : asks;
}

/** One may accept more wordings than the other, but they may not each have some of their own. */
function isSamePart(old: string[], now: string[], spelling: Spelling): boolean {
  const same = (before: string, after: string): boolean => isSameWording(before, after, spelling);
  return (
    old.every((before) => now.some((after) => same(before, after))) ||
    now.every((after) => old.some((before) => same(before, after)))
  );
}

function isSameWording(old: string, now: string, spelling: Spelling): boolean {
  if (old === now || folded(old) === folded(now)) return true;
  const [before, after] = [old.split(' '), now.split(' ')];
  if (before.length !== after.length) return false;
  const changed = after
    .map((word, at) => [before[at] ?? '', word] as const)
    .filter(([one, other]) => one.toLowerCase() !== other.toLowerCase());
  return changed.length <= MOST_TYPOS && changed.every(([a, b]) => isTypo(a, b, spelling));
}
