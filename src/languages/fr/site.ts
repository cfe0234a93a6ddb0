export const site = {
  defaultTitle: 'L’heure du quiz',
  allQuizzes: 'Tous les quiz',
  questions: { one: '{count} question', other: '{count} questions' },
  learned: 'Acquis : {known} sur {count}',
  home: 'Accueil',
  questionsFrom: 'Thème des questions',
  loading: 'Chargement…',
  stuck:
    'La page ne s’est pas chargée. Vérifie la connexion et recharge-la. Si tu l’as ouverte comme un fichier, il lui faut un serveur web : lance « quizmill preview ».',
  loadFailed: 'Les questions ne se sont pas chargées',
  loadAdvice: 'Vérifie la connexion. Tes réponses sont conservées.',
  tryAgain: 'Réessayer',
  unsaved: 'Ce navigateur n’enregistre pas tes progrès. Tu peux quand même jouer.',
  guest: 'Anonyme',
  saveMended: 'Une partie de tes progrès était abîmée. Tout ce qui était lisible a été gardé.',
};
