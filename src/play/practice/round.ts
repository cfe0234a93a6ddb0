import type { Response, Round } from '../../../schemas/save.ts';
import { byNeed } from '../pools/by-need.ts';
import type { AnswerRecords } from '../../storage/answers.ts';
import { seededRandom, shuffled } from '../../document/random.ts';

// The rules of practice. A move that is not allowed gives back the round unchanged.

export type RoundPlan = Pick<Round, 'seed' | 'level' | 'size' | 'shared' | 'link'>;

export function newRound(plan: RoundPlan, queue: string[] = []): Round {
  return { ...plan, queue, results: [], showing: null };
}

/** The index of the question on screen. */
export function positionOf({ results, showing }: Round): number {
  return results.length - (showing ? 1 : 0);
}

export function isOver(round: Round): boolean {
  return positionOf(round) >= round.size;
}

/** Adds up to `most` questions to the queue. A shared round ignores what this player knows. */
export function deal(
  round: Round,
  candidates: string[],
  records: AnswerRecords,
  most = Infinity,
): Round {
  const random = seededRandom(round.seed, round.queue.length);
  const queued = new Set(round.queue);
  const fresh = byNeed(
    candidates.filter((id) => !queued.has(id)),
    round.shared ? {} : records,
    random,
  );
  const added = fresh.slice(0, Math.min(most, round.size - queued.size));
  const queue = [...round.queue, ...shuffled(added, random)];
  // A topic that has shrunk since the round began cannot fill it.
  return { ...round, queue, size: added.length < most ? queue.length : round.size };
}

export function answer(round: Round, response: Response, right: boolean, edition: number): Round {
  if (round.showing || isOver(round)) return round;
  return { ...round, results: [...round.results, right], showing: { response, edition } };
}

export function advance(round: Round): Round {
  return round.showing ? { ...round, showing: null } : round;
}

/** Ends the round with what has been answered. */
export function stop(round: Round): Round {
  const size = round.results.length;
  return { ...round, size, queue: round.queue.slice(0, size), showing: null };
}

/** Takes out a question that cannot be shown. If it was unanswered, another is dealt in its place. */
export function withdraw(round: Round, id: string): Round {
  const at = round.queue.indexOf(id);
  if (at < 0) return round;
  const others = <T>(list: T[]): T[] => list.filter((_, index) => index !== at);
  const showing = at === positionOf(round) ? null : round.showing;
  return {
    ...round,
    size: round.size - Number(at < round.results.length),
    queue: others(round.queue),
    results: others(round.results),
    showing,
  };
}

/** How many of the latest answers were right in a row. */
export function streakOf({ results }: Round): number {
  return results.length - 1 - results.lastIndexOf(false);
}
