export const progress = {
  progressTitle: 'My progress',
  progressBlurb: 'What you know, and what to look at again.',
  learnedFigure: 'learned',
  dueFigure: 'to review',
  activity: 'The last four weeks',
  activitySummary: {
    one: '{count} answer, {right} right',
    other: '{count} answers, {right} right',
  },
  today: 'Today',
  mastery: 'By topic',
  firmGrade: 'Firm',
  freshGrade: 'Newly learned',
  missedGrade: 'Missed last time',
  oftenMissed: 'Most missed',
  missedTimes: {
    one: 'Missed {count} time out of {tries}',
    other: 'Missed {count} times out of {tries}',
  },
};
