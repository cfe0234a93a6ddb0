import type { Quiz, Save } from '../../../../schemas/capture-save.ts';
import type { Random } from '../../../document/random.ts';

export function newQuiz(queue: string[], random: Random): Quiz {
  return { queue, results: [], seed: Math.floor(random() * 2 ** 32), showing: null };
}

export function quizOf({ scene }: Save): Quiz | null {
  return scene && scene.kind !== 'talk' ? scene.quiz : null;
}

/** Counts from 0. A question stays on screen while its feedback shows. */
export function positionOf({ results, showing }: Quiz): number {
  return results.length - (showing ? 1 : 0);
}

export function questionOf(quiz: Quiz): string {
  return quiz.queue[positionOf(quiz)] ?? '';
}

export function missesOf({ results }: Quiz): number {
  return results.filter((right) => !right).length;
}

export function isAnswered({ queue, results }: Quiz): boolean {
  return results.length === queue.length;
}
