export const home = {
  defaultDescription: 'Pick a quiz and see what you know.',
  games: 'Games',
  quizzes: 'Quizzes',
  findQuiz: 'Find a quiz',
  quizzesFound: { one: '{count} quiz found', other: '{count} quizzes found' },
  resume: 'Carry on',
  complete: 'All learned',
  totalLearned: {
    one: 'You have learned {count} question',
    other: 'You have learned {count} questions',
  },
  privacy: 'Your progress stays on this device. No account, no tracking.',
  myPages: 'My pages',
  whoPlays: 'Players',
  review: 'Review',
  progress: 'Progress',
  reminder:
    'You have learned a lot! A browser can forget it after a week away. Add this site to your home screen, or save a backup.',
  backUp: 'Save a backup',
  later: 'Later',
};
