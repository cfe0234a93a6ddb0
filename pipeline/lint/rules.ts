import type { Rule } from './rule.ts';
import { allOrNone } from './rules/all-or-none.ts';
import { answerInPrompt } from './rules/answer-in-prompt.ts';
import { answerPosition } from './rules/answer-position.ts';
import { articleCue } from './rules/article-cue.ts';
import { equalOptions } from './rules/equal-options.ts';
import { longAnswer } from './rules/long-answer.ts';
import { longestWins } from './rules/longest-wins.ts';
import { missingAlt } from './rules/missing-alt.ts';
import { similarOptions } from './rules/similar-options.ts';
import { similarQuestion } from './rules/similar-question.ts';
import { unmarkedNegative } from './rules/unmarked-negative.ts';

/** Each has a section in docs/reference/lint.md, whose examples are its tests. */
export const RULES: readonly Rule[] = [
  longAnswer,
  longestWins,
  answerPosition,
  answerInPrompt,
  articleCue,
  allOrNone,
  unmarkedNegative,
  equalOptions,
  similarOptions,
  similarQuestion,
  missingAlt,
];
