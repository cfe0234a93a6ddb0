export const lms = {
  gradeRule: 'Deine Bewertung ist der Anteil richtiger Antworten in deiner besten Runde.',
  gradeShortRound: 'Eine Runde, die du vorzeitig beendest, zählt als mindestens {count} Fragen.',
  gradeQuizzesOnly: 'Nur die Quizze werden bewertet, Spiele und Wiederholung nicht.',
  gradeRetry: 'Das Üben der Fehler wird nicht bewertet.',
  gradeOfRound: 'Diese Runde: {score} %.',
  gradeSoFar: 'Deine Bewertung: {score} %.',
  gradeToPass: 'Zum Bestehen brauchst du {score} %.',
  gradePassed: 'Du hast bestanden.',
  roundNotGraded: 'Diese Runde ist zum Üben und wird nicht bewertet.',
  visitNotGraded:
    'Dieser Besuch wird nicht bewertet. Geh für eine Bewertung zurück zum Kurs und starte einen neuen Versuch.',
  noCourse: 'Dieser Besuch wird nicht bewertet. Öffne das Quiz für eine Bewertung in deinem Kurs.',
  gradeNotSent:
    'Deine Antworten sind nicht im Kurs angekommen. Prüf die Verbindung. Wenn diese Meldung bleibt, öffne das Quiz noch einmal im Kurs.',
  playerFromCourse:
    'Du spielst als die Person, die im Kurs angemeldet ist. Melde dich zum Wechseln vom Kurs ab.',
};
