import { expect, test } from 'vitest';
import { scoreOf, statusOf } from '../../src/classroom/lms/grade.ts';

test.each([
  // right, answered, size, shortest round, score
  [10, 10, 10, 10, 100],
  [4, 4, 4, 4, 100],
  [2, 3, 3, 3, 67],
  [15, 20, 20, 10, 75],
  [1, 1, 1, 10, 10],
  [199, 200, 200, 10, 99],
  [9, 9, 10, 10, null],
  [0, 0, 0, 10, null],
])(
  '%i right of %i answered, in a round of %i that needs %i, scores %s',
  (right, answered, size, shortest, score) => {
    const round = { size, results: Array.from({ length: answered }, (_, at) => at < right) };
    expect(scoreOf(round, shortest)).toBe(score);
    expect(scoreOf({ ...round, retry: true }, shortest)).toBe(null);
  },
);

test.each([
  [null, 80, 'not attempted', 'incomplete'],
  [null, null, 'completed', 'completed'],
  [0, null, 'incomplete', 'completed'],
  [0, 0, 'incomplete', 'passed'],
  [79, 80, 'incomplete', 'failed'],
  [80, 80, 'failed', 'passed'],
  [70, 80, 'passed', 'passed'],
])(
  'a best of %s with a pass mark of %s turns %j into %j',
  (best, passMark, statusBefore, status) => {
    expect(statusOf({ best, passMark, statusBefore })).toBe(status);
  },
);
