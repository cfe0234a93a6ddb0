import type { Store, Values } from './store.ts';

export type NamedValue = [name: string, value: unknown];

/** The names of all that a profile has stored, set-aside values included. */
export function namesIn({ backing, prefix, unsaved }: Store): string[] {
  const names = new Set(unsaved.keys());
  try {
    const storage = backing();
    for (let at = 0; at < storage.length; at += 1) {
      const key = storage.key(at);
      if (key?.startsWith(prefix)) names.add(key.slice(prefix.length));
    }
  } catch {
    // Blocked storage holds nothing.
  }
  return [...names].sort();
}

/** Writes for good or not at all, and says which. */
export function tryWrite(store: Values, name: string, data: unknown): boolean {
  const [had, before] = [store.unsaved.has(name), store.unsaved.get(name)];
  store.write(name, data);
  const isSaved = !store.unsaved.delete(name);
  if (had && !isSaved) store.unsaved.set(name, before);
  return isSaved;
}

export function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
    ? (value as Record<string, unknown>)
    : {};
}
