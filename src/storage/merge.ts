import type { AnswerRecord } from '../../schemas/save.ts';
import { isRecord } from './answers.ts';
import { activityIn } from './schedule.ts';
import { fieldsOf } from './values.ts';

// Joins two saves of one player. Nothing that either has won is lost, and merging twice changes
// nothing: counts take the larger and not the sum, since the two may share a past.

export type Merge = (own: unknown, other: unknown) => unknown;

export const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const numberOf = (value: unknown): number => (Number.isInteger(value) ? Number(value) : 0);
export const larger: Merge = (own, other) => Math.max(numberOf(own), numberOf(other));
export const union: Merge = (own, other) => [...new Set([...itemsOf(own), ...itemsOf(other)])];
const ownFirst: Merge = (own, other) => own ?? other;

/** Merges each field by its own rule, or else by the usual one. */
export function fields(rules: Record<string, Merge>, usual: Merge = ownFirst): Merge {
  return (own, other) => {
    const [a, b] = [
      new Map(Object.entries(fieldsOf(own))),
      new Map(Object.entries(fieldsOf(other))),
    ];
    const names = new Set([...a.keys(), ...b.keys()]);
    return Object.fromEntries(
      [...names].map((name) => [
        name,
        ((Object.hasOwn(rules, name) && rules[name]) || usual)(a.get(name), b.get(name)),
      ]),
    );
  };
}

/** The later answer decides what is due. */
const record: Merge = (own, other) => {
  if (!isRecord(own) || !isRecord(other)) return isRecord(other) ? other : own;
  const lead = other[3] - own[3] || other[0] + other[1] - own[0] - own[1];
  const [, , ...rest]: AnswerRecord = lead > 0 ? other : own;
  return [Math.max(own[0], other[0]), Math.max(own[1], other[1]), ...rest];
};

const activity: Merge = (own, other) =>
  fields({}, (a, b) => [0, 1].map((at) => larger(itemsOf(a)[at], itemsOf(b)[at])))(
    activityIn(own),
    activityIn(other),
  );

/** A round, case or battle is one whole. This device's stays, unless only the other is still under way. */
export function underWay(isOver: (game: Record<string, unknown>) => boolean): Merge {
  const isOpen = (game: unknown): boolean => game === fieldsOf(game) && !isOver(fieldsOf(game));
  return (own, other) => (isOpen(other) && !isOpen(own) ? other : (own ?? other ?? null));
}

/** How the entries with such a name are merged. */
export type MergeRule = [name: RegExp, merge: Merge];

const RULES: MergeRule[] = [
  [/^answers:/, fields({}, record)],
  [/^activity$/, activity],
  [/^journal$/, (own, other) => [...itemsOf(other), ...itemsOf(own)]],
  [/^practice:/, underWay(({ results, size }) => itemsOf(results).length >= numberOf(size))],
];

export function merged(
  name: string,
  own: unknown,
  other: unknown,
  gameRules: MergeRule[] = [],
): unknown {
  const rule = [...RULES, ...gameRules].find(([pattern]) => pattern.test(name))?.[1];
  if (own === undefined && !name.startsWith('answers:')) return other;
  if (Array.isArray(own) && !rule)
    return [
      ...new Map(
        [...(own as unknown[]), ...itemsOf(other)].map((each) => [JSON.stringify(each), each]),
      ).values(),
    ];
  return (rule ?? (own === fieldsOf(own) ? fields({}) : ownFirst))(own, other);
}
