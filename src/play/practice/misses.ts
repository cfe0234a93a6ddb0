import type { Round } from '../../../schemas/save.ts';
import { seededRandom, shuffled } from '../../document/random.ts';
import { newRound } from './round.ts';

export function missesOf({ queue, results }: Round): string[] {
  return queue.filter((_, index) => results[index] === false);
}

export function retryMisses(round: Round, seed: number): Round {
  const misses = shuffled(missesOf(round), seededRandom(seed));
  return { ...newRound({ ...round, seed, size: misses.length }, misses), retry: true };
}
