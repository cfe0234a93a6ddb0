import { fieldsOf } from '../values.ts';

export type Merge = (own: unknown, other: unknown) => unknown;

export const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const numberOf = (value: unknown): number => (Number.isInteger(value) ? Number(value) : 0);
export const larger: Merge = (own, other) => Math.max(numberOf(own), numberOf(other));
export const union: Merge = (own, other) => [...new Set([...itemsOf(own), ...itemsOf(other)])];
export const ownFirst: Merge = (own, other) => own ?? other;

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

/** A round, case or battle is one whole. This device's stays, unless only the other is still under way. */
export function underWay(isOver: (game: Record<string, unknown>) => boolean): Merge {
  const isOpen = (game: unknown): boolean => game === fieldsOf(game) && !isOver(fieldsOf(game));
  return (own, other) => (isOpen(other) && !isOpen(own) ? other : (own ?? other ?? null));
}

/** How the entries with such a name are merged. */
export type MergeRule = [name: RegExp, merge: Merge];
