import { countryOfId } from '../../../schemas/clues.ts';
import { isLearned, type AnswerRecords } from '../../storage/answers.ts';
import { clueOfId } from './clue-choice.ts';

/** From not yet met, through met and getting there, to known. */
export const STAGES = ['stageNew', 'stageMet', 'stageLearning', 'stageKnown'] as const;

/** How many different clues to a country must stand answered right, at any level, for it to be known. */
const TO_KNOW = 4;

/** Gives each country's stage, as an index into STAGES. */
export function knowledgeOf(records: AnswerRecords): (iso: string) => number {
  const learned = new Map<string, Set<string>>();
  for (const [id, record] of Object.entries(records)) {
    const iso = countryOfId(id);
    const clues = learned.get(iso) ?? new Set();
    if (isLearned(record)) clues.add(clueOfId(id));
    learned.set(iso, clues);
  }
  return (iso) => {
    const count = learned.get(iso)?.size;
    return count === undefined ? 0 : count === 0 ? 1 : count < TO_KNOW ? 2 : 3;
  };
}
