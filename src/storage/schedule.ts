import { FSRSAlgorithm, Rating } from 'ts-fsrs';
import { topicKeyOf } from '../../schemas/ids.ts';
import type { Activity, AnswerRecord, Journal } from '../../schemas/save.ts';
import { counted, isRecord, readJournal } from './answers.ts';
import type { Values } from './store.ts';
import { fieldsOf, tryWrite, type NamedValue } from './values.ts';

const DAYS_OF_ACTIVITY = 366;
const fsrs = new FSRSAlgorithm({});

/** A record after one more answer. Nobody rates themselves: right is Good, and wrong is Again. */
export function scheduled(record: AnswerRecord | undefined, entry: Journal[number]): AnswerRecord {
  const [right, wrong, streak, day, stability, difficulty] = counted(record, entry);
  const memory =
    stability > 0
      ? { stability: stability / 10, difficulty: Math.min(10, Math.max(1, difficulty / 10)) }
      : null;
  // A clock that was set back gives no negative wait.
  const waited = Math.max(0, day - (record?.[3] ?? day));
  const next = fsrs.next_state(memory, waited, streak > 0 ? Rating.Good : Rating.Again);
  return [
    right,
    wrong,
    streak,
    day,
    Math.max(1, Math.round(next.stability * 10)),
    Math.round(next.difficulty * 10),
  ];
}

/** Moves the journal's answers into their topics' records. What cannot be saved stays in the journal. */
export function fileAnswers(store: Values): void {
  const journal = readJournal(store).filter(
    ([, point, day]) => (point === 0 || point === 1) && Number.isInteger(day),
  );
  // Filing what cannot be struck out would count it twice.
  if (journal.length === 0 || !tryWrite(store, 'journal', journal)) return;

  const waiting = new Set(journal);
  const activity = readActivity(store);
  for (const key of new Set(journal.map(([id]) => topicKeyOf(id)))) {
    const entries = journal.filter(([id]) => topicKeyOf(id) === key);
    const records = { ...fieldsOf(store.read(`answers:${key}`)) };
    for (const entry of entries) {
      const before = records[entry[0]];
      records[entry[0]] = scheduled(isRecord(before) ? before : undefined, entry);
    }
    if (!tryWrite(store, `answers:${key}`, records)) continue;
    for (const entry of entries) {
      const [, point, day] = entry;
      const [right, wrong] = activity[day] ?? [0, 0];
      activity[day] = [right + point, wrong + 1 - point];
      waiting.delete(entry);
    }
  }
  store.write('journal', waiting.size > 0 ? [...waiting] : undefined);
  tryWrite(
    store,
    'activity',
    Object.fromEntries(Object.entries(activity).slice(-DAYS_OF_ACTIVITY)),
  );
}

/** The values, with the journal's answers as records, which count once however often they are merged. */
export function filed(values: NamedValue[]): NamedValue[] {
  const held = new Map(values);
  fileAnswers({
    unsaved: new Map(),
    read: (name) => held.get(name),
    write: (name, value) => void held.set(name, value),
  });
  held.delete('journal');
  return [...held];
}

export function readActivity(store: Values): Activity {
  return activityIn(store.read('activity'));
}

export function activityIn(value: unknown): Activity {
  const isTally = (tally: unknown): boolean =>
    Array.isArray(tally) && tally.length === 2 && tally.every(Number.isInteger);
  return Object.fromEntries(
    Object.entries(fieldsOf(value)).filter(([day, tally]) => /^\d+$/.test(day) && isTally(tally)),
  ) as Activity;
}
