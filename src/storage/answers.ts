import type { AnswerRecord, Journal } from '../../schemas/save.ts';
import type { Store, Values } from './store.ts';

export type AnswerRecords = Partial<Record<string, AnswerRecord>>;

/** The day on the player's own calendar, counted from 1970. */
export function dayOf(now: number): number {
  return Math.floor((now / 60_000 - new Date(now).getTimezoneOffset()) / 1440);
}

export function isRecord(value: unknown): value is AnswerRecord {
  return Array.isArray(value) && value.length === 6 && value.every(Number.isInteger);
}

export function readJournal(store: Values): Journal {
  const saved = store.read('journal');
  return Array.isArray(saved)
    ? (saved as unknown[]).filter(
        (entry): entry is Journal[number] => Array.isArray(entry) && typeof entry[0] === 'string',
      )
    : [];
}

/** Only notes the answer, so that answering takes no longer as the records grow. It is filed later. */
export function recordAnswer(store: Store, id: string, isRight: boolean, now: number): void {
  store.write('journal', [...readJournal(store), [id, Number(isRight), dayOf(now)]]);
  store.onAnswer?.();
}

/** A record after one more answer, before the scheduler has seen it. */
export function counted(
  record: AnswerRecord | undefined,
  [, point, day]: Journal[number],
): AnswerRecord {
  const [right, wrong, streak, , ...memory] = record ?? [0, 0, 0, 0, 0, 0];
  return [right + point, wrong + 1 - point, point && streak + 1, day, ...memory];
}

/** A topic's records, with the answers that are still in the journal. */
export function readAnswers(store: Store, topicKey: string): AnswerRecords {
  const saved = Object.entries(store.read(`answers:${topicKey}`) ?? {});
  const records: AnswerRecords = Object.fromEntries(saved.filter(([, record]) => isRecord(record)));
  for (const entry of readJournal(store)) {
    const [id] = entry;
    if (id.startsWith(topicKey)) records[id] = counted(records[id], entry);
  }
  return records;
}

/** A question counts as learned while its last answer was right. */
export function isLearned(record: AnswerRecord | undefined): boolean {
  return record !== undefined && record[2] > 0;
}

/** A miss is due at once. Stability is the days until the chance of recall falls to 90 %. */
export function dueDay([, , streak, day, stability]: AnswerRecord): number {
  return day + (streak && Math.max(1, Math.round(stability / 10)));
}

/** Counts among the topic's present questions: a removed one keeps its record, but not its place. */
export function countLearned(records: AnswerRecords, parts: { ids: string[] }[]): number {
  return parts.reduce((sum, { ids }) => sum + ids.filter((id) => isLearned(records[id])).length, 0);
}
