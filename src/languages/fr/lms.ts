export const lms = {
  gradeRule: 'Ta note est la part de bonnes réponses de ta meilleure partie.',
  gradeShortRound: 'Une partie arrêtée avant la fin compte pour au moins {count} questions.',
  gradeQuizzesOnly: 'Seuls les quiz sont notés, pas les jeux ni la révision.',
  gradeRetry: 'Corriger tes erreurs n’est pas noté.',
  gradeOfRound: 'Cette partie : {score} %.',
  gradeSoFar: 'Ta note : {score} %.',
  gradeToPass: 'Il te faut {score} % pour réussir.',
  gradePassed: 'Tu as réussi.',
  roundNotGraded: 'Cette partie est un entraînement et n’est pas notée.',
  visitNotGraded:
    'Cette visite n’est pas notée. Pour avoir une note, retourne au cours et commence une nouvelle tentative.',
  noCourse: 'Cette visite n’est pas notée. Pour avoir une note, ouvre le quiz depuis ton cours.',
  gradeNotSent:
    'Tes réponses ne sont pas arrivées au cours. Vérifie la connexion. Si ce message reste, rouvre le quiz depuis le cours.',
  playerFromCourse:
    'Tu joues sous le nom de la personne connectée au cours. Pour changer, déconnecte-toi du cours.',
};
