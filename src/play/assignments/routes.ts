import type { Received } from '../../../schemas/desk.ts';
import { pageAddress } from '../../document/address.ts';

/** From the site's root. */
export function routeOf(game: string, { slug }: Received): string {
  return `${game}/?bank=${encodeURIComponent(slug)}`;
}

/** Where a pupil chooses a game, and gets the result code. */
export function landingOf(received: Received): string {
  return pageAddress(routeOf('shared', received));
}
