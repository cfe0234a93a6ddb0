export const home = {
  defaultDescription: 'Choisis un quiz et découvre ce que tu sais.',
  games: 'Jeux',
  quizzes: 'Quiz',
  findQuiz: 'Chercher un quiz',
  quizzesFound: { one: '{count} quiz trouvé', other: '{count} quiz trouvés' },
  resume: 'Continuer',
  complete: 'Tout est appris',
  totalLearned: { one: 'Tu as appris {count} question', other: 'Tu as appris {count} questions' },
  privacy: 'Tes progrès restent sur cet appareil. Pas de compte, pas de pistage.',
  myPages: 'Mes pages',
  whoPlays: 'Profils',
  review: 'Révision',
  progress: 'Progrès',
  reminder:
    'Tu as beaucoup appris ! Un navigateur peut tout oublier après une semaine d’absence. Ajoute ce site à ton écran d’accueil ou fais une sauvegarde.',
  backUp: 'Sauvegarder',
  later: 'Plus tard',
};
