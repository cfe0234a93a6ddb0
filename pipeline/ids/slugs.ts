import { TOPIC_KEY_LENGTH } from '../../schemas/ids.ts';
import { shortHash } from '../files/hash.ts';

// Players' progress hangs on these names. What goes into them must never change.

export function slugOf(name: string): string {
  const spelt = name
    .normalize()
    .toLowerCase()
    .replace(/(?<=[\p{L}+])\+/gu, '-plus-')
    .replace(/(?<=\p{L})#/gu, '-sharp-');
  const words = spelt.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [shortHash([name], 6).toLowerCase()];
  return Array.from(words.join('-')).slice(0, 60).join('');
}

export function topicKey(slug: string): string {
  return shortHash(['topic', slug], TOPIC_KEY_LENGTH);
}
