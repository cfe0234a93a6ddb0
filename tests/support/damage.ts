import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Challenge } from '../../schemas/challenge.ts';
import type { Manifest } from '../../schemas/site.ts';

export function readJson(site: string, path: string) {
  return JSON.parse(readFileSync(join(site, path), 'utf8'));
}

/** Every challenge of a built site, with its topic, difficulty and file. */
export function publishedIn(site: string) {
  const { topics }: Manifest = readJson(site, 'quizmill.json');
  return topics.flatMap(({ slug, poolIndex }) =>
    readJson(site, `pools/${poolIndex}.json`).parts.flatMap(({ hash, difficulty }) => {
      const path = `pools/${hash}.json`;
      return readJson(site, path).challenges.map((challenge) => ({
        slug,
        difficulty,
        path,
        challenge,
      }));
    }),
  ) as { slug: string; difficulty: number | null; path: string; challenge: Challenge }[];
}

/** Changes the first challenge that `pick` accepts, in place, and gives a way to undo that. */
export function damage(
  site: string,
  pick: (challenge, difficulty, slug) => unknown,
  change: (challenge) => unknown,
) {
  const found = publishedIn(site).find(({ challenge, difficulty, slug }) =>
    pick(challenge, difficulty, slug),
  );
  if (!found) throw new Error('No challenge fits.');
  const before = readFileSync(join(site, found.path));
  const part = readJson(site, found.path);
  change(part.challenges.find(({ id }) => id === found.challenge.id));
  writeFileSync(join(site, found.path), JSON.stringify(part));
  return () => writeFileSync(join(site, found.path), before);
}
