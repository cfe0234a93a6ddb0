import type { Activity, AnswerRecord } from '../../../schemas/save.ts';
import { isLearned, type AnswerRecords } from '../../storage/answers.ts';

/** A question is firm once the scheduler expects it to be remembered for this many days. */
const FIRM_DAYS = 10;

export const GRADES = ['firm', 'fresh', 'missed'] as const;

function entriesOf(records: AnswerRecords): [string, AnswerRecord][] {
  return Object.entries(records).flatMap(([id, record]): [string, AnswerRecord][] =>
    record ? [[id, record]] : [],
  );
}

export function masteryOf(records: AnswerRecords): Record<(typeof GRADES)[number], number> {
  const counts = { firm: 0, fresh: 0, missed: 0 };
  for (const [, record] of entriesOf(records))
    counts[!isLearned(record) ? 'missed' : record[4] >= FIRM_DAYS * 10 ? 'firm' : 'fresh'] += 1;
  return counts;
}

export function mostMissed(records: AnswerRecords, most: number): [string, AnswerRecord][] {
  return entriesOf(records)
    .filter(([, [, wrong]]) => wrong > 0)
    .sort(([, a], [, b]) => b[1] - a[1] || a[0] - b[0])
    .slice(0, most);
}

export function lastDays(
  activity: Activity,
  today: number,
  length: number,
): { day: number; right: number; wrong: number }[] {
  return Array.from({ length }, (_, at) => {
    const day = today - length + 1 + at;
    const [right, wrong] = activity[day] ?? [0, 0];
    return { day, right, wrong };
  });
}
