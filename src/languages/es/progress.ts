export const progress = {
  progressTitle: 'Mi progreso',
  progressBlurb: 'Lo que sabes y lo que te conviene repasar.',
  learnedFigure: 'en la memoria',
  dueFigure: 'por repasar',
  activity: 'Las últimas cuatro semanas',
  activitySummary: {
    one: '{count} respuesta, {right} bien',
    other: '{count} respuestas, {right} bien',
  },
  today: 'Hoy',
  mastery: 'Por tema',
  firmGrade: 'Dominado',
  freshGrade: 'Recién aprendido',
  missedGrade: 'Fallado la última vez',
  oftenMissed: 'Fallos más frecuentes',
  missedTimes: { one: '{count} fallo de {tries}', other: '{count} fallos de {tries}' },
};
