export const lms = {
  gradeRule: 'Your grade is the share of right answers in your best round.',
  gradeShortRound: 'A round that you end early counts as at least {count} questions.',
  gradeQuizzesOnly: 'Only the quizzes are graded, and not games or review.',
  gradeRetry: 'Retrying the ones you missed is not graded.',
  gradeOfRound: 'This round: {score}%.',
  gradeSoFar: 'Your grade: {score}%.',
  gradeToPass: 'You need {score}% to pass.',
  gradePassed: 'You have passed.',
  roundNotGraded: 'This round is for practice, and is not graded.',
  visitNotGraded:
    'This visit is not graded. To be graded, go back to the course and start a new attempt.',
  noCourse: 'This visit is not graded. To be graded, open the quiz from your course.',
  gradeNotSent:
    'Your answers have not reached the course. Check the connection. If this message stays, open the quiz from the course again.',
  playerFromCourse:
    'You play as the person who is logged in to the course. To change player, log out of the course.',
};
