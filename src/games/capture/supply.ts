import type { Challenge } from '../../../schemas/challenge.ts';
import type { PoolIndex } from '../../../schemas/pool.ts';
import type { Playable } from '../../../schemas/site.ts';
import { PoolFiles } from '../../play/pools/pool-files.ts';
import { StalePage } from '../../document/stale-page.ts';

export interface Asked {
  challenge: Challenge;
  lang: string;
}

/** All that the game knows of where questions come from. Topics are named by their slugs. */
export interface Supply {
  poolIndex: (topic: string) => Promise<PoolIndex>;
  question: (topic: string, id: string) => Promise<Asked>;
}

/** Fetches questions from the site's pools. What is not there has gone in a rebuild. */
export function pooledSupply(siteRoot: URL, topics: Playable[]): Supply {
  const sources = new Map(
    topics.map(({ topic: { slug, lang, poolIndex } }) => [
      slug,
      { lang, files: new PoolFiles(siteRoot, poolIndex) },
    ]),
  );
  return {
    poolIndex: (topic) => sources.get(topic)?.files.poolIndex() ?? Promise.reject(new StalePage()),
    question: async (topic, id) => {
      const source = sources.get(topic);
      const challenge = await source?.files.challenge(id);
      if (!source || !challenge) throw new StalePage();
      return { challenge, lang: source.lang };
    },
  };
}
