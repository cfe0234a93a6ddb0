export const home = {
  defaultDescription: 'Vælg en quiz, og se, hvad du kan.',
  games: 'Spil',
  quizzes: 'Quizzer',
  findQuiz: 'Find en quiz',
  quizzesFound: { one: '{count} quiz fundet', other: '{count} quizzer fundet' },
  resume: 'Fortsæt',
  complete: 'Alt er lært',
  totalLearned: { one: 'Du har lært {count} spørgsmål', other: 'Du har lært {count} spørgsmål' },
  privacy: 'Dine fremskridt bliver på denne enhed. Ingen konto, ingen sporing.',
  myPages: 'Mine sider',
  whoPlays: 'Spillere',
  review: 'Repetition',
  progress: 'Fremskridt',
  reminder:
    'Du har lært en masse! En browser kan glemme det efter en uge uden besøg. Føj siden til din hjemmeskærm, eller gem en sikkerhedskopi.',
  backUp: 'Gem en sikkerhedskopi',
  later: 'Senere',
};
