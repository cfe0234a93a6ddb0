export const site = {
  defaultTitle: 'Quiz time',
  allQuizzes: 'All quizzes',
  questions: { one: '{count} question', other: '{count} questions' },
  learned: '{known} of {count} learned',
  home: 'Home',
  questionsFrom: 'Questions from',
  loading: 'Loading…',
  stuck:
    'This page has not loaded. Check the connection and reload. If you opened it as a file, it needs a web server: run “quizmill preview”.',
  loadFailed: 'The questions did not load',
  loadAdvice: 'Check the connection. Your answers so far are kept.',
  tryAgain: 'Try again',
  unsaved: 'This browser is not saving your progress. You can still play.',
  guest: 'Guest',
  saveMended: 'Some saved progress was damaged. What could be read has been kept.',
};
