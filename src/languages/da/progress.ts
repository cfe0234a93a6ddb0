export const progress = {
  progressTitle: 'Mine fremskridt',
  progressBlurb: 'Det, du kan, og det, du skal se på igen.',
  learnedFigure: 'lært',
  dueFigure: 'skal repeteres',
  activity: 'De seneste fire uger',
  activitySummary: {
    one: '{count} svar, heraf {right} rigtigt',
    other: '{count} svar, heraf {right} rigtige',
  },
  today: 'I dag',
  mastery: 'Efter emne',
  firmGrade: 'Sidder fast',
  freshGrade: 'Nyligt lært',
  missedGrade: 'Forkert sidst',
  oftenMissed: 'Oftest forkert',
  missedTimes: {
    one: 'Forkert {count} gang ud af {tries}',
    other: 'Forkert {count} gange ud af {tries}',
  },
};
