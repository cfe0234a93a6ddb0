export const home = {
  defaultDescription: 'Such dir ein Quiz aus und zeig, was du weißt.',
  games: 'Spiele',
  quizzes: 'Quizze',
  findQuiz: 'Quiz suchen',
  quizzesFound: { one: '{count} Quiz gefunden', other: '{count} Quizze gefunden' },
  resume: 'Weitermachen',
  complete: 'Alles gelernt',
  totalLearned: { one: 'Du hast {count} Frage gelernt', other: 'Du hast {count} Fragen gelernt' },
  privacy: 'Dein Fortschritt bleibt auf diesem Gerät. Kein Konto, kein Tracking.',
  myPages: 'Meine Seiten',
  whoPlays: 'Profile',
  review: 'Wiederholen',
  progress: 'Fortschritt',
  reminder:
    'Du hast viel gelernt! Nach einer Woche Pause kann ein Browser das vergessen. Leg diese Seite auf deinen Startbildschirm oder speichere eine Sicherung.',
  backUp: 'Sicherung speichern',
  later: 'Später',
};
