/** Files a value of each item under the item's keys. A list holds each value once. */
export function grouped<Item, Key, Value>(
  items: readonly Item[],
  keysOf: (item: Item) => readonly Key[],
  valueOf: (item: Item) => Value,
): (key: Key) => Value[] {
  const groups = new Map<Key, Value[]>();
  for (const item of items) {
    for (const key of keysOf(item)) {
      const group = groups.get(key);
      if (group) group.push(valueOf(item));
      else groups.set(key, [valueOf(item)]);
    }
  }
  for (const [key, group] of groups) if (group.length > 1) groups.set(key, [...new Set(group)]);
  return (key) => groups.get(key) ?? [];
}
