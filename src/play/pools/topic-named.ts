import type { Playable } from '../../../schemas/site.ts';

/** The slug of the topic that a link names, by its present address or by an earlier one. */
export function slugNamed(name: string, topics: readonly Playable[]): string {
  const found = topics.find(({ topic }) => topic.addresses?.includes(name));
  return found?.topic.slug ?? name;
}
