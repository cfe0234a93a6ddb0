import type { Random } from '../../document/random.ts';

/** The item at a position, counting round and round a list that is not empty. */
export function cycle<T>(items: readonly T[], position: number): T {
  return items[position % items.length] as T;
}

/** One of a list that is not empty, each equally likely. */
export function pick<T>(items: readonly T[], random: Random): T {
  return cycle(items, Math.floor(random() * items.length));
}

export function happens(percent: number, random: Random): boolean {
  return random() * 100 < percent;
}
