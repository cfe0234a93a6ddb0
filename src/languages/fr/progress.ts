export const progress = {
  progressTitle: 'Mes progrès',
  progressBlurb: 'Ce que tu sais et ce qu’il faut revoir.',
  learnedFigure: 'en mémoire',
  dueFigure: 'à réviser',
  activity: 'Les quatre dernières semaines',
  activitySummary: {
    one: '{count} réponse, dont {right} sans erreur',
    other: '{count} réponses, dont {right} sans erreur',
  },
  today: 'Aujourd’hui',
  mastery: 'Par thème',
  firmGrade: 'Bien acquis',
  freshGrade: 'Tout juste appris',
  missedGrade: 'Raté la dernière fois',
  oftenMissed: 'Erreurs fréquentes',
  missedTimes: { one: '{count} erreur sur {tries}', other: '{count} erreurs sur {tries}' },
};
