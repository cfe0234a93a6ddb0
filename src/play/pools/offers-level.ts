import type { Topic } from '../../../schemas/pool.ts';
import type { Rating } from '../../../schemas/shapes.ts';
import { countAtLevel } from './levels.ts';

/** A level that selects nothing, or from a single pool, is the same as none. */
export function offersLevel(topic: Topic, level: Rating): boolean {
  return topic.pools.length > 1 && countAtLevel(topic, level) > 0;
}
