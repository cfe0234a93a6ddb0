import type { Challenge } from '../../../schemas/challenge.ts';
import { shuffled, type Random } from '../../document/random.ts';
import { placeKey } from './grade.ts';

/** The order in which to show a challenge's options, items or choices, as indexes into them. */
export function arrange(challenge: Challenge, random: Random): number[] {
  if ('options' in challenge) {
    const { options, arrangement } = challenge;
    const sets = (challenge.kind === 'single' && challenge.sets) || [];
    const all = sets[Math.floor(random() * sets.length)] ?? options.map((_, index) => index);
    if (arrangement !== 'shuffled') return all;
    return [
      ...shuffled(
        all.filter((index) => !options[index]?.last),
        random,
      ),
      ...all.filter((index) => options[index]?.last),
    ];
  }
  if (challenge.kind !== 'order' && challenge.kind !== 'match') return [];

  const solved = [...new Set(placeKey(challenge))];
  const order = shuffled(solved, random);
  const shown = challenge.kind === 'order' ? challenge.items : challenge.choices;
  // Taking the choices in the order shown must never be the answer, though two may look the same.
  return order.every((choice, place) => shown[choice] === shown[solved[place] ?? 0])
    ? [...order.slice(1), ...order.slice(0, 1)]
    : order;
}
