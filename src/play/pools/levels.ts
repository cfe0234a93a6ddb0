import type { PoolIndex, Topic } from '../../../schemas/pool.ts';
import type { Rating } from '../../../schemas/shapes.ts';

/** What is unrated belongs to every level, and the level null takes everything. */
export function atLevel<T extends { difficulty: Rating }>(rated: T[], level: Rating): T[] {
  return rated.filter(
    ({ difficulty }) => level === null || difficulty === null || difficulty === level,
  );
}

export function countAtLevel({ pools }: Topic, level: Rating): number {
  return atLevel(pools, level).reduce((sum, { count }) => sum + count, 0);
}

export function idsAtLevel({ parts }: PoolIndex, level: Rating): string[] {
  return atLevel(parts, level).flatMap(({ ids }) => ids);
}
