import type { ExportedQuestion } from '../../schemas/exported.ts';

/** Gives each set of options an entry of its own. Those after the first add "-2" or "-3" to the id. */
export function onePerSet(question: ExportedQuestion, sets: number[][]): ExportedQuestion[] {
  return sets.map((set, index) => ({
    ...question,
    id: index === 0 ? question.id : `${question.id}-${index + 1}`,
    options: question.options.filter((_, at) => set.includes(at)),
  }));
}
