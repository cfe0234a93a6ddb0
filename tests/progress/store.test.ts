import fc from 'fast-check';
import { createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/document/random.ts';
import { byNeed } from '../../src/play/pools/by-need.ts';
import { dueDay, readAnswers, recordAnswer } from '../../src/storage/answers.ts';
import { backupOf, restore } from '../../src/storage/backup.ts';
import { merged } from '../../src/storage/merging/merged.ts';
import { playersOf, removePlayer, savePlayer, storeOf } from '../../src/storage/players.ts';
import { recover, salvage } from '../../src/storage/recover.ts';
import { fileAnswers, readActivity, scheduled } from '../../src/storage/schedule.ts';
import { Store } from '../../src/storage/store.ts';
import { MemoryStorage } from '../support/storage.ts';

const [A, B] = ['abc0000001', 'abc0000002'];
const KEY = 'quizmill:/quiz/:0:answers:abc';
/** Noon on the machine's own calendar, that many days after 1970 began. */
const noon = (day: number) => new Date(1970, 0, 1 + day, 12).getTime();

function device(storage = new MemoryStorage()) {
  const store = new Store(() => storage, '/quiz/');
  const play = (id: string, right: boolean, day = 20_000, on = store) => {
    recordAnswer(on, id, right, noon(day));
    fileAnswers(on);
  };
  return { storage, store, play };
}

describe('a record', () => {
  test('counts the same before and after it is filed, under its site and profile', () => {
    const { storage, store } = device();
    for (const right of [false, true, true]) recordAnswer(store, A, right, noon(3));
    expect(readAnswers(store, 'abc')[A]!.slice(0, 4)).toEqual([2, 1, 2, 3]);
    fileAnswers(store);
    expect(JSON.parse(storage.getItem(KEY)!)).toEqual({
      version: 1,
      data: { [A]: [2, 1, 2, 3, expect.any(Number), expect.any(Number)] },
    });
    expect([store.read('journal'), readActivity(store)]).toEqual([undefined, { 3: [2, 1] }]);
    expect([
      readAnswers(new Store(() => storage, '/other/'), 'abc'),
      readAnswers(storeOf(store, '1'), 'abc'),
    ]).toEqual([{}, {}]);
  });

  test('falls due within a day or a twentieth of when ts-fsrs’s own scheduler says', () => {
    const scheduler = fsrs({ learning_steps: [], relearning_steps: [] });
    fc.assert(
      fc.property(
        fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1, maxLength: 6 }),
        (waits) => {
          let [card, record, day] = [createEmptyCard(new Date(0)), undefined, 0];
          for (const wait of waits) {
            day += wait;
            card = scheduler.next(card, new Date(day * 86_400_000), Rating.Good).card;
            record = scheduled(record, [A, 1, day]);
          }
          expect(Math.abs(dueDay(record!) - day - card.scheduled_days)).toBeLessThanOrEqual(
            1 + card.scheduled_days / 20,
          );
        },
      ),
      { seed: 1 },
    );
  });

  test('is dealt in the order missed, due, new, resting', () => {
    const records = {
      resting: [1, 0, 1, 99, 200, 50],
      due: [1, 0, 1, 90, 23, 50],
      missed: [5, 1, 0, 100, 30, 50],
    };
    expect(
      byNeed(['new', ...Object.keys(records)], records as never, seededRandom(1), 100),
    ).toEqual(['missed', 'due', 'new', 'resting']);
  });
});

test('30 profiles with 2,000 answered questions each fit in 5 MB, and answering touches none of that', () => {
  const { storage, store } = device();
  for (let profile = 0; profile < 30; profile += 1) {
    const own = storeOf(store, String(profile));
    for (let topic = 0; topic < 20; topic += 1) {
      const key = `t${String(topic).padStart(2, '0')}`;
      own.write(
        `answers:${key}`,
        Object.fromEntries(
          Array.from({ length: 100 }, (_, n) => [
            key + String(n).padStart(7, '0'),
            [12, 3, 4, 20_812, 1234, 56],
          ]),
        ),
      );
    }
    own.write(
      'activity',
      Object.fromEntries(Array.from({ length: 366 }, (_, day) => [20_500 + day, [25, 10]])),
    );
  }
  // Some browsers count two bytes for each character.
  expect(storage.characters * 2).toBeLessThan(5_000_000);

  const touched = new Set<string>();
  const watched = Object.assign(Object.create(storage), {
    getItem: (key: string) => (touched.add(key), storage.getItem(key)),
  });
  recordAnswer(new Store(() => watched, '/quiz/'), 't000000001', true, 0);
  expect([...touched]).toEqual(['quizmill:/quiz/:0:journal']);
});

describe('trouble with storage', () => {
  test('an answer waits in the journal while its topic has no room, and then counts once', () => {
    const { storage, store, play } = device(new MemoryStorage(115));
    play(A, true);
    expect([storage.getItem(KEY), readAnswers(store, 'abc')[A]![0]]).toEqual([null, 1]);
    storage.quota = Infinity;
    fileAnswers(store);
    expect([store.read('journal'), readAnswers(store, 'abc')[A]![0]]).toEqual([undefined, 1]);
  });

  test('a newer version’s save is left untouched', () => {
    const { storage, store, play } = device();
    storage.setItem(KEY, '{"version":2,"data":"?"}');
    play(A, true);
    expect([recover(store), storage.getItem(KEY)]).toEqual([false, '{"version":2,"data":"?"}']);
  });

  test.for([true, false])(
    'a damaged save is set aside and read as far as it can be (written over first: %s)',
    (writtenOver) => {
      const { storage, store, play } = device();
      const damaged = `{"vers#on":1,"data":{"${A}":[3,0,3,9,50,50],"abc0000003":[1,`;
      storage.setItem(KEY, damaged);
      if (writtenOver) play(B, true);
      expect([recover(store), recover(store)]).toEqual([true, false]);
      expect(Object.keys(readAnswers(store, 'abc')).sort()).toEqual(writtenOver ? [A, B] : [A]);
      expect(storage.getItem(`${KEY}:set-aside`)).toBe(damaged);
    },
  );

  test('a save that is cut off anywhere gives its beginning, and never throws', () => {
    const data = { career: { solved: 7, met: ['a,"}', 'b'] }, open: { steps: [{ id: 'x' }] } };
    const text = JSON.stringify({ version: 1, data });
    for (let end = 0; end < text.length; end += 1) {
      const read = salvage('chase', text.slice(0, end)) as typeof data;
      if (end > text.indexOf('"open"')) expect(read.career).toEqual(data.career);
    }
  });
});

describe('a backup', () => {
  const fileOf = (store: Store) => JSON.stringify(backupOf(store, playersOf(store)));

  test('merges with what the other device has, and opening it twice changes nothing', () => {
    const [home, school] = [device(), device()];
    home.play(A, true, 5);
    home.play(B, false, 5);
    school.play(B, true, 6);
    home.store.write('chase', { career: { solved: 4, met: ['a'] }, open: null });
    school.store.write('chase', { career: { solved: 1, met: ['b'] }, open: null });
    expect(restore(school.store, fileOf(home.store))).toBe('restored');
    expect(
      Object.values(readAnswers(school.store, 'abc'))
        .map((record) => record!.slice(0, 4))
        .sort(),
    ).toEqual([
      [1, 0, 1, 5],
      [1, 1, 1, 6],
    ]);
    expect(school.store.read('chase')).toMatchObject({ career: { solved: 4, met: ['b', 'a'] } });
    const once = new Map(school.storage.items);
    restore(school.store, fileOf(home.store));
    expect(school.storage.items).toEqual(once);
  });

  test('finds its player by nickname, or adds them', () => {
    const [home, school] = [device(), device()];
    savePlayer(home.store, { id: '0', name: 'Fox', picture: '🦊' });
    home.play(A, true);
    savePlayer(school.store, { id: '0', name: 'Owl', picture: '🦉' });
    for (let times = 0; times < 2; times += 1) restore(school.store, fileOf(home.store));
    const [fox, owl, ...others] = playersOf(school.store);
    expect([fox.name, owl.name, others]).toEqual(['Fox', 'Owl', []]);
    expect([
      Object.keys(readAnswers(storeOf(school.store, fox.id), 'abc')),
      readAnswers(school.store, 'abc'),
    ]).toEqual([[A], {}]);
    removePlayer(school.store, fox.id);
    expect(playersOf(school.store)).toEqual([owl]);
  });

  test.for([
    // The file's nickname, the device's nicknames, and whose it becomes.
    ['', [''], ''],
    ['Fox', [''], 'Fox'],
    ['fox ', ['Fox', 'Owl'], 'Fox'],
    ['Fox', ['', 'Owl'], 'Fox'],
    ['', ['Owl'], undefined],
    ['', ['', 'Owl'], undefined],
  ] as const)('of %j, among %j, goes to %j', ([name, names, owner]) => {
    const [home, school] = [device(), device()];
    savePlayer(home.store, { id: '0', name, picture: '🦊' });
    home.play(A, true);
    names.forEach((each, id) => {
      savePlayer(school.store, { id: String(id), name: each, picture: '🦉' });
      school.play(B, true, 1, storeOf(school.store, String(id)));
    });
    const holdersOf = (id: string) =>
      playersOf(school.store)
        .filter((player) => readAnswers(storeOf(school.store, player.id), 'abc')[id])
        .map((player) => player.name);
    expect(restore(school.store, fileOf(home.store))).toBe(
      owner === undefined ? 'whoseBackup' : 'restored',
    );
    expect(holdersOf(A)).toEqual(owner === undefined ? [] : [owner]);
    if (names.length > 1) expect(holdersOf(B)).toEqual(names);
  });

  test('from a device with no room counts its answers once, however often it is opened', () => {
    const [home, school] = [device(new MemoryStorage(0)), device()];
    home.play(A, true, 5);
    for (let times = 0; times < 3; times += 1) restore(school.store, fileOf(home.store));
    expect([readAnswers(school.store, 'abc')[A]![0], readActivity(school.store)]).toEqual([
      1,
      { 5: [1, 0] },
    ]);
  });

  test.for([
    ['defence:game', { phase: 'battle' }, { phase: 'building' }, { phase: 'won' }],
    ['practice:a', { size: 2, results: [] }, { size: 3, results: [] }, { size: 1, results: [1] }],
    ['chase', ...['asking', 'meeting', 'escaped'].map((phase) => ({ open: { phase } }))],
  ] as const)(
    'brings its %s only if this device has none under way',
    ([name, open, other, over]) => {
      expect(merged(name, open, other)).toEqual(open);
      expect(merged(name, over, other)).toEqual(other);
      expect(merged(name, open, over)).toEqual(open);
    },
  );

  test('keeps every catch of two games in one world', () => {
    const game = (turn, caught, party) => ({
      turn,
      caught,
      badges: [],
      beaten: [],
      mastered: { [caught[0]]: [A] },
      party,
      storage: [],
      scene: null,
    });
    const creature = (species, xp) => ({ species, xp, hp: 5 });
    expect(
      merged(
        'capture:_:0',
        game(9, ['r/a'], [creature('s', 1), creature('a', 1)]),
        game(4, ['r/b'], [creature('s', 8), creature('b', 1)]),
      ),
    ).toMatchObject({
      turn: 9,
      caught: ['r/a', 'r/b'],
      mastered: { 'r/a': [A], 'r/b': [A] },
      party: [creature('s', 8), creature('a', 1)],
      storage: [creature('b', 1)],
    });
  });

  test.for([
    ['', 'notBackup'],
    ['{"quizmill":"progress","version":1,"players":[{"na', 'notBackup'],
    ['[]', 'notBackup'],
    [' '.repeat(10_000_001), 'notBackup'],
    ['{"quizmill":"progress","version":2}', 'newerBackup'],
  ])('that cannot be read changes nothing (%#)', ([text, result]) => {
    const { storage, store } = device();
    expect([restore(store, text), storage.length]).toEqual([result, 0]);
  });

  test('of any shape never throws, nor loses an answer that was there', () => {
    const names = fc.constantFrom(
      'answers:abc',
      'journal',
      'activity',
      'chase',
      'capture:_:0',
      'defence:record',
      '__proto__',
      'other',
    );
    fc.assert(
      fc.property(fc.dictionary(names, fc.jsonValue()), (values) => {
        const { store, play } = device();
        play(A, true);
        for (let times = 0; times < 2; times += 1)
          restore(
            store,
            JSON.stringify({ quizmill: 'progress', version: 1, players: [{ name: '', values }] }),
          );
        expect(readAnswers(store, 'abc')[A]![0]).toBe(1);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
