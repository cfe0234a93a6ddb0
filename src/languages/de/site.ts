export const site = {
  defaultTitle: 'Quizzeit',
  allQuizzes: 'Alle Quizze',
  questions: { one: '{count} Frage', other: '{count} Fragen' },
  learned: '{known} von {count} gelernt',
  home: 'Startseite',
  questionsFrom: 'Fragen aus',
  loading: 'Wird geladen …',
  stuck:
    'Die Seite wurde nicht geladen. Prüfe die Verbindung und lade sie neu. Hast du sie als Datei geöffnet? Dann braucht sie einen Webserver: Starte „quizmill preview“.',
  loadFailed: 'Die Fragen wurden nicht geladen',
  loadAdvice: 'Prüfe die Verbindung. Deine bisherigen Antworten bleiben erhalten.',
  tryAgain: 'Noch mal versuchen',
  unsaved: 'Dieser Browser speichert deinen Fortschritt nicht. Du kannst trotzdem spielen.',
  guest: 'Gast',
  saveMended:
    'Ein Teil deines Fortschritts war beschädigt. Was noch lesbar war, ist erhalten geblieben.',
};
