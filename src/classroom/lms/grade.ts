import type { Round } from '../../../schemas/save.ts';

export interface Grade {
  best: number | null;
  passMark: number | null;
  /** The LMS's word for it, when the visit began. */
  statusBefore: string;
}

/**
 * From 0 to 100, or null for a round that is open or is not graded. It is known from the last
 * answer on, since a pupil may leave without asking for the results.
 */
export function scoreOf({ results, size, retry }: Round, shortestRound: number): number | null {
  if (retry || size === 0 || results.length < size) return null;
  const [right, count] = [results.filter(Boolean).length, Math.max(size, shortestRound)];
  return Math.min(Math.round((100 * right) / count), right < count ? 99 : 100);
}

export function statusOf({ best, passMark, statusBefore }: Grade): string {
  if (statusBefore === 'passed') return 'passed';
  if (best === null) return /^(completed|failed)$/.test(statusBefore) ? statusBefore : 'incomplete';
  if (passMark === null) return 'completed';
  return best >= passMark ? 'passed' : 'failed';
}
