import type { Challenge } from '../../../schemas/challenge.ts';
import { shuffled, type Random } from '../../../schemas/random.ts';

/** The order in which paper or a card shows the options, items or choices, as indexes into them. */
export function shownOrder(challenge: Challenge, random: Random): number[] {
  switch (challenge.kind) {
    case 'single':
    case 'multiple': {
      const { options, arrangement } = challenge;
      const all = [...options.keys()];
      if (arrangement !== 'shuffled') return all;
      return shuffled(all, random).sort(
        (a, b) => Number(options[a]?.last ?? false) - Number(options[b]?.last ?? false),
      );
    }
    case 'order':
      return unsolved(challenge.items, random);
    case 'match':
      return unsolved(challenge.choices, random);
    case 'text':
    case 'number':
    case 'gaps':
      return [];
  }
}

function unsolved(solved: string[], random: Random): number[] {
  const order = shuffled([...solved.keys()], random);
  const looksSolved = order.every((index, place) => solved[index] === solved[place]);
  return looksSolved ? [...order.slice(1), ...order.slice(0, 1)] : order;
}

/** Whether a program that shuffles freely could make an option false. */
export function needsItsOrder(challenge: Challenge): boolean {
  return (
    'options' in challenge &&
    (challenge.arrangement !== 'shuffled' || challenge.options.some(({ last }) => last))
  );
}

export function letterOf(index: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + index);
}
