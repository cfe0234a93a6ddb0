import type { Player } from '../../schemas/save.ts';
import { fieldsOf, namesIn } from './values.ts';
import { FIRST_PROFILE, Store } from './store.ts';

export const PICTURES = [
  '🦊',
  '🐼',
  '🐸',
  '🦉',
  '🐙',
  '🦁',
  '🐧',
  '🐢',
  '🦄',
  '🐝',
  '🐬',
  '🦖',
  '🐰',
  '🐨',
  '🦋',
  '🐳',
  '🚀',
  '🌈',
  '⚽',
  '🍓',
];
export const LONGEST_NAME = 24;

export function storeOf({ backing, site }: Store, id: string): Store {
  return new Store(backing, site, id);
}

/** Each profile keeps its own name, so that no list can be lost or overwritten. */
export function playerOf(store: Store): Player {
  const { name, picture } = fieldsOf(store.read('player'));
  return {
    id: store.profile,
    name: typeof name === 'string' ? name : '',
    picture: PICTURES.find((each) => each === picture) ?? '🙂',
  };
}

/** Every profile that has stored anything on this site; or the first, when none has. */
export function playersOf(store: Store): Player[] {
  const site = Object.assign(storeOf(store, ''), { prefix: `quizmill:${store.site}:` });
  const ids = new Set(namesIn(site).flatMap((name) => /^([0-9][0-9a-z]*):/.exec(name)?.[1] ?? []));
  return (ids.size > 0 ? [...ids] : [FIRST_PROFILE])
    .map((id) => playerOf(storeOf(store, id)))
    .sort((a, b) => a.name.localeCompare(b.name));
}

export function foldedName(name: string): string {
  return name.trim().normalize().toLowerCase();
}

export function sameName(a: string, b: string): boolean {
  return foldedName(a) === foldedName(b);
}

export function newPlayerId(): string {
  return `1${Math.random().toString(36).slice(2, 7)}`;
}

/** Says whether it could be saved. */
export function savePlayer(store: Store, { id, name, picture }: Player): boolean {
  const own = storeOf(store, id);
  own.write('player', { name: name.trim().slice(0, LONGEST_NAME), picture });
  return own.isSaving;
}

/** Removes one profile of this site, and nothing of any other site's. */
export function removePlayer(store: Store, id: string): void {
  const own = storeOf(store, id);
  for (const name of namesIn(own)) own.backing().removeItem(own.prefix + name);
}
