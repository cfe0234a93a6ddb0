import type { Outline } from '../../schemas/site.ts';

type Authored = Outline['strings'];

export const languageOf = (tag: string): string => tag.replace(/-.*/, '');

/** The author's strings for a tag such as pt-BR: those of pt, and then its own. Failing both, another region's. */
export function ownStrings(authored: Authored, tag: string): Authored[string][] {
  const related = Object.keys(authored)
    .filter((each) => languageOf(each) === languageOf(tag))
    .sort();
  const fitting = related.filter((each) => `${tag}-`.startsWith(`${each}-`));
  return (fitting.length > 0 ? fitting : related.slice(0, 1)).map((each) => authored[each] ?? {});
}
