import { USUAL_RULES, type Rules } from '../../../schemas/capture-world.ts';
import type { WorldFrontMatter } from '../../../schemas/capture.ts';
import type { Reporter } from '../../diagnostics/diagnostic.ts';
import type { FrontMatter } from '../../markdown/front-matter.ts';

const USUAL_MOST_QUESTIONS = 8;

function numberOr(usual: number, written: string | undefined): number {
  return written === undefined ? usual : parseInt(written, 10);
}

/** The numbers that a world's file sets, for it and for the site's free worlds. */
export function readRules(
  { data, placeOf }: FrontMatter<WorldFrontMatter>,
  report: Reporter,
): { rules: Rules; mostQuestions: number } {
  const usual = USUAL_RULES;
  const mostQuestions = numberOr(USUAL_MOST_QUESTIONS, data['most-questions']);
  const dealt = numberOr(
    Math.min(usual.questionsPerSpecies, mostQuestions),
    data['questions-per-species'],
  );
  if (dealt > mostQuestions)
    report.error(placeOf('questions-per-species'), {
      code: 'species-size',
      cause: `A species may have ${mostQuestions} questions at most.`,
      fix: 'Lower this number, or raise "most-questions".',
    });
  const rules: Rules = {
    questionsPerSpecies: Math.min(dealt, mostQuestions),
    rerolls: numberOr(usual.rerolls, data.rerolls),
    partySize: numberOr(usual.partySize, data['party-size']),
    penalty: data.penalty?.toLowerCase() === 'drop' ? 'drop' : 'share',
    penaltyPercent: numberOr(usual.penaltyPercent, data['penalty-percent']),
    lowestHp: numberOr(usual.lowestHp, data['lowest-hp']),
    examQuestions: numberOr(usual.examQuestions, data['exam-questions']),
    examMisses: numberOr(usual.examMisses, data['exam-misses']),
    trainerQuestionPercent: numberOr(
      usual.trainerQuestionPercent,
      data['trainer-question-percent'],
    ),
    healPercent: numberOr(usual.healPercent, data['heal-percent']),
    encounterPercent: numberOr(usual.encounterPercent, data['encounter-percent']),
  };
  return { rules, mostQuestions };
}
