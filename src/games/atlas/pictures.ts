import type { Challenge } from '../../../schemas/challenge.ts';
import { siteRoot } from '../../document/page.ts';

/** Failed pictures in a row, after which it is the connection that has failed. */
export const MOST_REPLACED = 6;

export function mediaUrl(url: string): string {
  return new URL(url, siteRoot).href;
}

/** Fetches the pictures of a challenge's stimulus and of the given options. Says whether all came. */
export async function picturesLoad(challenge: Challenge, shown?: number[]): Promise<boolean> {
  const options =
    'options' in challenge
      ? challenge.options.filter((_, index) => shown?.includes(index) ?? true)
      : [];
  const markup = [challenge.lead, ...options.map(({ html }) => html)].join('');
  const loads = [...markup.matchAll(/<img src="(media\/[^"]+)"/g)].map(
    ([, url = '']) =>
      new Promise<boolean>((resolve) => {
        Object.assign(new Image(), {
          onload: () => resolve(true),
          onerror: () => resolve(false),
          src: mediaUrl(url),
        });
      }),
  );
  return (await Promise.all(loads)).every(Boolean);
}
