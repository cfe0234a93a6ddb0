import type { Challenge } from '../../../schemas/challenge.ts';
import type { Received } from '../../../schemas/desk.ts';
import type { Part, PoolIndex, Topic } from '../../../schemas/pool.ts';
import { madeHere } from '../pools/pool-files.ts';
import { needsReload, StalePage } from '../../document/stale-page.ts';

/** Fetches the code that reads questions only when they are needed. */
export async function loadChallenges(received: Received): Promise<Challenge[] | undefined> {
  return (await import('./library.ts').catch(needsReload)).challengesOf(received);
}

/** Makes an assignment a topic like any other, with one pool in one part. */
export function asTopic(received: Received, onChanged?: () => void): Topic {
  const { slug, key, lang, ids } = received;
  const [poolIndex, hash] = [`${slug}:poolIndex`, `${slug}:part`];
  const part = async (): Promise<Part> => {
    const challenges = await loadChallenges(received);
    if (challenges) return { challenges };
    onChanged?.();
    throw new StalePage();
  };
  madeHere[hash] = part;
  madeHere[poolIndex] = async (): Promise<PoolIndex> => ({
    parts: [{ hash, difficulty: null, ids: (await part()).challenges.map(({ id }) => id) }],
  });
  return {
    slug,
    key,
    lang,
    poolIndex,
    pools: [{ difficulty: null, count: ids.length, openers: [hash] }],
  };
}
