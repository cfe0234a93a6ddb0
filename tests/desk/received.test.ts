import { expect, test } from 'vitest';
import { discard } from '../../src/classroom/landing/discard.ts';
import { receive } from '../../src/classroom/landing/receive.ts';
import {
  bankTextOf,
  firstAnswers,
  noteAnswer,
  readReceived,
} from '../../src/play/assignments/saved.ts';
import { readAnswers, recordAnswer } from '../../src/storage/answers.ts';
import { backupOf, restore } from '../../src/storage/backup.ts';
import { playersOf } from '../../src/storage/players.ts';
import { Store } from '../../src/storage/store.ts';
import { MemoryStorage } from '../support/storage.ts';
import { FROZEN, library } from './reading.ts';

const { assignment } = FROZEN.links[1];

function newStore(profile?: string, storage = new MemoryStorage()) {
  return new Store(() => storage, '/', profile);
}

test('only the first answer counts, also when the link is opened again for another game', async () => {
  const store = newStore();
  const received = (await receive(assignment, library, store))!;
  noteAnswer(store, received, received.ids[0], ['sne']);
  const again = (await receive({ ...assignment, game: 'chase' }, library, store))!;
  noteAnswer(store, again, again.ids[0], true);
  expect(readReceived(store)).toEqual([{ ...received, game: 'chase' }]);
  expect(firstAnswers(store, again)).toEqual({ [received.ids[0]]: ['sne'] });
});

test('a draft gets a key that no bank of the site and no saved record has', async () => {
  const { key } = (await receive(assignment, library, newStore()))!;
  const crowded = { ...library, topics: [{ topic: { slug: 'own', key } }] } as typeof library;
  expect((await receive(assignment, crowded, newStore()))!.key).not.toBe(key);
  const store = newStore();
  recordAnswer(store, `${key}0000000`, true, 0);
  expect((await receive(assignment, library, store))!.key).not.toBe(key);
});

test('removing a draft spares the records of a bank that has since got its key', async () => {
  const store = newStore();
  const received = (await receive(assignment, library, store))!;
  const other = `${received.key}0000000`;
  for (const id of [other, received.ids[0]]) recordAnswer(store, id, true, 0);
  discard(store, received);
  expect(Object.keys(readAnswers(store, received.key))).toEqual([other]);
  expect(bankTextOf(store, received)).toBeUndefined();
});

test('a backup carries a received bank and its answers, and joins them with this device’s', async () => {
  const [school, home, fresh] = [newStore(), newStore(), newStore()];
  const received = (await receive(assignment, library, school))!;
  await receive({ ...assignment, game: 'chase' }, library, home);
  const [first, second] = received.ids;
  noteAnswer(school, received, first, ['sne']);
  noteAnswer(home, received, second, true);
  const backup = JSON.stringify(backupOf(school, playersOf(school)));
  for (const store of [home, home, fresh]) expect(restore(store, backup)).toBe('restored');

  expect(readReceived(fresh)).toEqual([received]);
  expect(bankTextOf(fresh, received)).toEqual(assignment.bank);
  expect(readReceived(home)).toEqual([{ ...received, game: 'chase' }]);
  expect(firstAnswers(home, received)).toEqual({ [first]: ['sne'], [second]: true });
});

test('the teacher’s drafts are in no pupil’s backup', () => {
  const storage = new MemoryStorage();
  newStore('desk', storage).write('draft:1', { text: 'Tomorrow’s test' });
  const pupil = newStore('0', storage);
  expect(JSON.stringify(backupOf(pupil, playersOf(pupil)))).not.toContain('Tomorrow');
});
