export const offline = {
  offlineSaving: 'Gemmer til brug uden internet …',
  offlineReady: '✓ Klar til brug uden internet',
  offlinePartly: 'Vælg, hvilke quizzer der skal virke uden internet',
  offlineNot:
    'Ikke gemt til brug uden internet. Forbindelsen kan være dårlig, eller serveren ændrer måske sidens filer.',
};
