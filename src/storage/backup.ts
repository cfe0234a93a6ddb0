import type { Backup, Player } from '../../schemas/save.ts';
import { merged } from './merging/merged.ts';
import {
  LONGEST_NAME,
  newPlayerId,
  PICTURES,
  playersOf,
  sameName,
  savePlayer,
  storeOf,
} from './players.ts';
import { fileAnswers, filed } from './schedule.ts';
import { SAVE_VERSION, type Store } from './store.ts';
import { fieldsOf, namesIn, tryWrite } from './values.ts';

export const BACKUP_LIMITS = { bytes: 10_000_000, players: 200, values: 5000 };

/** What tells about this device or this profile's name, and is no progress. */
const STAYS_HERE = /^(player|reminded)$|:(damaged|set-aside)$/;

/** `store` is this page's own, which may hold answers that could not be saved. */
export function backupOf(store: Store, players: Player[]): Backup {
  return {
    quizmill: 'progress',
    version: SAVE_VERSION,
    players: players.map(({ id, name, picture }) => {
      const own = id === store.profile ? store : storeOf(store, id);
      fileAnswers(own);
      const names = namesIn(own).filter((each) => !STAYS_HERE.test(each));
      return {
        name,
        picture,
        values: Object.fromEntries(names.map((each) => [each, own.read(each)])),
      };
    }),
  };
}

export type Restored = 'restored' | 'whoseBackup' | 'notBackup' | 'newerBackup' | 'noRoom';

/**
 * Merges a backup into this device. A nickname finds its player; a new one makes a player. A merge
 * cannot be undone, so among several players a guest's file waits until `ownerId` says whose it is.
 */
export function restore(store: Store, text: string, ownerId?: string): Restored {
  const { quizmill, version, players } = parsed(text);
  if (quizmill === 'progress' && Number(version) > SAVE_VERSION) return 'newerBackup';
  if (quizmill !== 'progress' || !Array.isArray(players) || players.length > BACKUP_LIMITS.players)
    return 'notBackup';
  const read = players.map(fieldsOf).map(({ name, picture, values }) => ({
    name: typeof name === 'string' ? name.trim().slice(0, LONGEST_NAME) : '',
    picture: PICTURES.find((each) => each === picture) ?? '🙂',
    values: Object.entries(fieldsOf(values)).filter(([each]) => !STAYS_HERE.test(each)),
  }));
  if (read.some(({ values }) => values.length > BACKUP_LIMITS.values)) return 'notBackup';

  const present = playersOf(store);
  const hasOnlyGuest = present.length === 1 && present[0]?.name === '';
  const isOnesOwn = read.length === 1;
  if (isOnesOwn && read[0]?.name === '' && !hasOnlyGuest && !ownerId) return 'whoseBackup';

  const results = read.map(({ name, picture, values }) => {
    const known = ownerId ?? playersOf(store).find((each) => sameName(each.name, name))?.id;
    const id = known ?? (isOnesOwn && hasOnlyGuest ? present[0]?.id : undefined) ?? newPlayerId();
    const own = storeOf(store, id);
    fileAnswers(own);
    const isNamed = known !== undefined || name === '' || savePlayer(store, { id, name, picture });
    return (
      filed(values)
        .map(([each, value]) => tryWrite(own, each, merged(each, own.read(each), value)))
        .every(Boolean) && isNamed
    );
  });
  return results.every(Boolean) ? 'restored' : 'noRoom';
}

function parsed(text: string): Record<string, unknown> {
  try {
    return text.length <= BACKUP_LIMITS.bytes ? fieldsOf(JSON.parse(text.trim())) : {};
  } catch {
    return {};
  }
}
