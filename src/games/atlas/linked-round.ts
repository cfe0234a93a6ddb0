import type { Round } from '../../../schemas/save.ts';
import { isOver } from '../../play/practice/round.ts';
import { readRound } from '../../play/practice/saved-round.ts';
import type { Store } from '../../storage/store.ts';
import { addressOf, isReloaded } from './address.ts';
import { textOf, type DrillLink } from './link.ts';

// A saved round belongs to the link that started it.

/** A reload returns to the very screen. A visit resumes only a round that is still open. */
export function roundToResume(store: Store, slug: string, link: DrillLink): Round | undefined {
  const saved = readRound(store, slug);
  return saved?.link === textOf(link) && (!isOver(saved) || isReloaded()) ? saved : undefined;
}

/**
 * For a round of the player's own choosing, which a class's link must not resume later. Puts a
 * plainer link in the address, and gives it as the round keeps it.
 */
export function ownLink(kept: Partial<Pick<DrillLink, 'continent' | 'type' | 'length'>>): string {
  history.replaceState(null, '', addressOf(kept));
  return textOf(kept);
}
