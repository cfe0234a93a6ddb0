import type { Problem } from '../diagnostics/diagnostic.ts';

export function noQuestions(subject: string): Problem {
  return {
    code: 'no-questions',
    cause: `${subject} holds no questions.`,
    fix: 'In a file ending in ".md", write a heading ("## What is 2 + 2?") with answers under it ("= 4"). A file whose name starts with "_" is left alone.',
  };
}

export function onlyDrafts(subject: string): Problem {
  return {
    code: 'no-questions',
    cause: `${subject} holds only drafts, which are never published.`,
    fix: 'Remove "draft: true" from a bank that is ready, or play the drafts with "quizmill dev".',
  };
}
