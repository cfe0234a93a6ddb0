export const lms = {
  gradeRule: 'Dit resultat er andelen af rigtige svar i din bedste runde.',
  gradeShortRound: 'En runde, som du afslutter før tid, tæller som mindst {count} spørgsmål.',
  gradeQuizzesOnly: 'Kun quizzerne bedømmes, ikke spil og repetition.',
  gradeRetry: 'Det bedømmes ikke, når du prøver de forkerte igen.',
  gradeOfRound: 'Denne runde: {score} %.',
  gradeSoFar: 'Dit resultat: {score} %.',
  gradeToPass: 'Du skal have {score} % for at bestå.',
  gradePassed: 'Du har bestået.',
  roundNotGraded: 'Denne runde er kun øvelse og bedømmes ikke.',
  visitNotGraded:
    'Dette besøg bedømmes ikke. Gå tilbage til kurset, og start et nyt forsøg for at blive bedømt.',
  noCourse: 'Dette besøg bedømmes ikke. Åbn quizzen fra dit kursus for at blive bedømt.',
  gradeNotSent:
    'Dine svar er ikke nået frem til kurset. Tjek forbindelsen. Åbn quizzen fra kurset igen, hvis denne besked bliver stående.',
  playerFromCourse:
    'Du spiller som den, der er logget ind på kurset. Log ud af kurset for at skifte spiller.',
};
