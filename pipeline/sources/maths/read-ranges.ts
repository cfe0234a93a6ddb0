import { MATHS_LEVELS } from '../../../schemas/maths-topics.ts';
import { plainName, refuse, unknown, type Layer, type Origin } from './layers.ts';
import type { MathsType } from './problem.ts';
import { parseRange, type Range } from './range.ts';
import { REGISTERED_TYPES } from './registered-types.ts';

/** The ranges of one type at one level, and the last place where any of them was set. */
export interface LevelRanges {
  type: MathsType;
  level: number;
  ranges: Map<string, Range>;
  origin: Origin;
}

/** Gives the levels whose ranges are all there and in order, as the menus list them. */
export function readRanges(layers: Layer[]): LevelRanges[] {
  const levels = new Map<string, LevelRanges>();
  const faulty = new Set<LevelRanges>();
  for (const { data, placeOf, report } of layers) {
    for (const [typeName, byLevel] of Object.entries(data.ranges ?? {})) {
      const originOf = (...path: string[]): Origin => ({
        place: placeOf('ranges', typeName, ...path),
        report,
      });
      const type = REGISTERED_TYPES.find(({ name }) => name === plainName(typeName));
      if (!type) {
        refuse(
          originOf(),
          unknown(
            'type of problem',
            typeName,
            REGISTERED_TYPES.map(({ name }) => name),
          ),
        );
        continue;
      }
      for (const [levelName, byName] of Object.entries(byLevel)) {
        const level = MATHS_LEVELS.find((each) => String(each) === levelName);
        const origin = originOf(levelName);
        if (!level) {
          refuse(origin, {
            ...unknown('level', levelName, []),
            fix: 'The levels are 1, 2, 3 and 4.',
          });
          continue;
        }
        const key = `${type.name} ${level}`;
        const entry = { type, level, ranges: new Map(levels.get(key)?.ranges), origin };
        levels.set(key, entry);
        for (const [name, text] of Object.entries(byName)) {
          const range = readRange(type, plainName(name), text, originOf(levelName, name));
          if (range) entry.ranges.set(plainName(name), range);
          else faulty.add(entry);
        }
      }
    }
  }
  return REGISTERED_TYPES.flatMap(({ name }) =>
    MATHS_LEVELS.flatMap((level) => levels.get(`${name} ${level}`) ?? []),
  ).filter((entry) => !faulty.has(entry) && isComplete(entry));
}

function readRange(type: MathsType, name: string, text: string, origin: Origin): Range | undefined {
  const allowed = new Map(Object.entries(type.ranges)).get(name);
  const [low, high] = parseRange(text);
  if (!allowed) refuse(origin, unknown(`range of ${type.name}`, name, Object.keys(type.ranges)));
  else if (low > high) {
    refuse(origin, {
      code: 'empty-range',
      cause: `The range ${text} holds no numbers.`,
      fix: `Write the smaller number first: ${high}-${low}.`,
    });
  } else if (low < allowed[0] || high > allowed[1]) {
    refuse(origin, {
      code: 'setting-value',
      cause: `"${name}" of ${type.name} cannot be ${text}.`,
      fix: `Keep it within ${allowed.join('-')}.`,
    });
  } else return [low, high];
  return undefined;
}

function isComplete({ type, level, ranges, origin }: LevelRanges): boolean {
  const missing = Object.keys(type.ranges).find((name) => !ranges.has(name));
  if (missing) {
    refuse(origin, {
      code: 'missing-setting',
      cause: `"${missing}" is missing, since the built-in maths has no ${type.name} at level ${level}.`,
      fix: `Add it, such as "${missing}: 2-10".`,
    });
  }
  return !missing;
}
