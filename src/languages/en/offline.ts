export const offline = {
  offlineSaving: 'Saving for offline play…',
  offlineReady: '✓ Ready to play offline',
  offlinePartly: 'Choose which quizzes to keep offline',
  offlineNot:
    'Not saved for offline play. The connection may be poor, or the server may be changing the site’s files.',
};
