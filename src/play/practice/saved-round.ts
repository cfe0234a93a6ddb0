import type { Round } from '../../../schemas/save.ts';
import type { Store } from '../../storage/store.ts';

export function saveRound(store: Store, slug: string, round: Round | undefined): void {
  store.write(`practice:${slug}`, round);
}

export function readRound(store: Store, slug: string): Round | undefined {
  return roundIn(store.read(`practice:${slug}`));
}

/** A round that does not hold together is dropped. Its answers are recorded elsewhere. */
export function roundIn(saved: unknown): Round | undefined {
  const round = (saved ?? {}) as Partial<Round>;
  const { seed, size = -1, queue, results, showing } = round;
  const isWhole =
    Number.isInteger(seed) &&
    Array.isArray(queue) &&
    Array.isArray(results) &&
    results.length <= queue.length &&
    queue.length <= size &&
    (showing === null || (Array.isArray(showing?.response) && results.length > 0));
  return isWhole ? (round as Round) : undefined;
}
