import { DefenceData } from '../../../schemas/defence.ts';
import { MATHS_LEVELS, mathsSlug } from '../../../schemas/maths-topics.ts';
import { RULES } from '../maths/rules.ts';
import type { GameCheck } from './game-check.ts';

/** Every entry of the menus leads to a pool, and every maths pool has an entry. */
export const checkDefence: GameCheck = (site, { topics, game }, path) => {
  const data = site.hold(game, DefenceData, path);
  if (!data) return;
  const offered = data.categories.flatMap(({ types }) =>
    types.flatMap(({ name, levels }) => levels.map((level) => mathsSlug(name, level))),
  );
  const maths = [...RULES.keys()].flatMap((name) =>
    MATHS_LEVELS.map((level) => mathsSlug(name, level)),
  );
  const published = topics
    .filter(({ topic, listed }) => !listed && maths.includes(topic.slug))
    .map(({ topic }) => topic.slug);
  for (const slug of offered.filter((each) => !published.includes(each)))
    site.fault(path, 'wrong-page', `The menu offers "${slug}", which is not in the site.`);
  for (const slug of published.filter((each) => !offered.includes(each)))
    site.fault(path, 'wrong-page', `The menu leaves out "${slug}".`);
};
