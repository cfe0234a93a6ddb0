export const site = {
  defaultTitle: 'Tid til quiz',
  allQuizzes: 'Alle quizzer',
  questions: { one: '{count} spørgsmål', other: '{count} spørgsmål' },
  learned: '{known} af {count} lært',
  home: 'Forside',
  questionsFrom: 'Spørgsmål fra',
  loading: 'Henter …',
  stuck:
    'Siden blev ikke hentet. Tjek forbindelsen, og genindlæs. Har du åbnet den som en fil, skal den bruge en webserver: Kør »quizmill preview«.',
  loadFailed: 'Spørgsmålene blev ikke hentet',
  loadAdvice: 'Tjek forbindelsen. Dine svar indtil nu er gemt.',
  tryAgain: 'Prøv igen',
  unsaved: 'Denne browser gemmer ikke dine fremskridt. Du kan godt spille alligevel.',
  guest: 'Gæst',
  saveMended: 'Nogle gemte fremskridt var beskadiget. Det, der kunne læses, er bevaret.',
};
