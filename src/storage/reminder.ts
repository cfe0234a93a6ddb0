import { readActivity } from './schedule.ts';
import { host } from '../document/host.ts';
import type { Store } from './store.ts';

/** The first reminder comes when there is something to lose, and later ones seldom. */
const ANSWERS = { first: 30, between: 300 };

function answersOf(store: Store): number {
  return Object.values(readActivity(store)).reduce((sum, [right, wrong]) => sum + right + wrong, 0);
}

export function isBackupDue(store: Store): boolean {
  if (host.storage) return false;
  const reminded = store.read('reminded');
  return (
    answersOf(store) >= (typeof reminded === 'number' ? reminded + ANSWERS.between : ANSWERS.first)
  );
}

export function noteReminded(store: Store): void {
  store.write('reminded', answersOf(store));
}
