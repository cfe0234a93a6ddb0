import type { ExportedQuestion } from '../../../schemas/exported.ts';
import { words } from '../../markdown/words.ts';
import type { Answers, Question } from './question.ts';

export function exportQuestion(question: Question, file: string): ExportedQuestion {
  const { id, difficulty, heading, body, hints, explanation, answers, line } = question;
  return {
    id,
    source: 'bank',
    kind: answers.kind,
    difficulty,
    prompt: [heading, body].map(words).filter(Boolean).join('\n'),
    hints: hints.map(words),
    explanation: words(explanation),
    options: [],
    answers: [],
    ...exportAnswers(answers),
    file,
    line,
  };
}

function exportAnswers(answers: Answers): Partial<ExportedQuestion> {
  switch (answers.kind) {
    case 'single':
    case 'multiple':
      return {
        options: answers.options.map(({ text, correct, feedback }) => ({
          text: words(text),
          correct,
          feedback: feedback.length > 0 ? words(feedback) : undefined,
        })),
      };
    case 'text':
      return { answers: answers.accepted, matchCase: answers.matchCase };
    case 'number':
      return {
        answers: answers.accepted.map(({ text }) => text),
        numbers: answers.accepted.map(({ value, tolerance, unit }) => ({ value, tolerance, unit })),
      };
    case 'gaps':
      return {
        answers: answers.gaps.flat(),
        gaps: answers.gaps,
        matchCase: answers.matchCase,
        anyOrder: answers.anyOrder,
      };
    case 'order':
      return { options: answers.items.map((item) => ({ text: words(item), correct: true })) };
    case 'match':
      return {
        options: answers.pairs.map(([left, right]) => ({
          text: words(left),
          correct: true,
          match: words(right),
        })),
      };
  }
}
