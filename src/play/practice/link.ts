import type { Topic } from '../../../schemas/pool.ts';
import type { Round } from '../../../schemas/save.ts';
import type { Rating } from '../../../schemas/shapes.ts';
import { linkText, textIn, wordIn } from '../../document/link-query.ts';
import { countAtLevel } from '../pools/levels.ts';
import { hashText } from '../../document/random.ts';
import { newRound } from './round.ts';

export const USUAL_LENGTH = 10;
export const LEVEL_NAMES = ['mixed', 'easy', 'medium', 'hard'] as const;

export function levelAt(index: number): Rating {
  return index === 1 || index === 2 || index === 3 ? index : null;
}

/** A link may give a level by its number or its name. */
export function levelOfName(name: string): Rating {
  return levelAt(Number(name) || LEVEL_NAMES.findIndex((each) => each === name.toLowerCase()));
}

/** The round that a query string such as `?level=2&length=5&seed=7` asks for, if it asks for one. */
export function roundOfLink(search: string, topic: Topic, freshSeed: number): Round | undefined {
  const query = new URLSearchParams(search);
  const levelName = wordIn(query, 'level');
  const length = wordIn(query, 'length');
  const seed = textIn(query, 'seed');
  const question = textIn(query, 'question');
  const asked = levelOfName(levelName);
  const link = linkText({ level: asked ?? levelName, length, seed, question });
  if (!link) return undefined;

  const level = countAtLevel(topic, asked) > 0 ? asked : null;
  const wanted =
    length === 'all' ? Infinity : Number(/^[1-9]\d*$/.test(length) ? length : USUAL_LENGTH);
  const size = question ? 1 : Math.min(wanted, countAtLevel(topic, level));
  const plan = {
    seed: seed ? hashText(seed) : freshSeed,
    level,
    size,
    shared: seed !== '',
    link,
  };
  return newRound(plan, question ? [question] : []);
}
