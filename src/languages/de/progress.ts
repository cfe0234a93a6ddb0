export const progress = {
  progressTitle: 'Mein Fortschritt',
  progressBlurb: 'Was du schon weißt und was du dir noch mal ansehen kannst.',
  learnedFigure: 'gelernt',
  dueFigure: 'zu wiederholen',
  activity: 'Die letzten vier Wochen',
  activitySummary: {
    one: '{count} Antwort, davon {right} richtig',
    other: '{count} Antworten, davon {right} richtig',
  },
  today: 'Heute',
  mastery: 'Nach Thema',
  firmGrade: 'Sitzt',
  freshGrade: 'Frisch gelernt',
  missedGrade: 'Zuletzt falsch',
  oftenMissed: 'Am häufigsten falsch',
  missedTimes: { one: '{count}-mal von {tries} falsch', other: '{count}-mal von {tries} falsch' },
};
