export const offline = {
  offlineSaving: 'Enregistrement pour jouer hors ligne…',
  offlineReady: '✓ Tu peux jouer hors ligne',
  offlinePartly: 'Choisis les quiz à garder hors ligne',
  offlineNot:
    'Le site n’est pas enregistré pour jouer hors ligne. La connexion est peut-être mauvaise, ou le serveur modifie ses fichiers.',
};
