export const players = {
  playersTitle: 'Qui joue ?',
  playersBlurb: 'Sur cet appareil, chaque personne garde ses propres progrès.',
  newPlayer: 'Nouveau profil',
  changePlayer: 'Modifier le profil',
  changeNamed: 'Modifier le profil : {name}',
  nickname: 'Surnom',
  picture: 'Image',
  needName: 'Écris d’abord un surnom.',
  nameTaken: 'Quelqu’un a déjà ce surnom ici.',
  save: 'Enregistrer',
  cancel: 'Annuler',
  removePlayer: 'Supprimer ce profil',
  removeWarning: 'Tous les progrès de ce profil seront effacés de cet appareil. C’est définitif.',
  removeForGood: 'Supprimer pour de bon',
  backup: 'Sauvegarde',
  backupWhy:
    'Enregistre tes progrès dans un fichier, puis ouvre-le ici sur un autre appareil. Ils s’ajoutent à ce qui s’y trouve déjà, sans rien effacer.',
  saveMine: 'Sauvegarder mes progrès',
  saveAll: 'Tout sauvegarder',
  openBackup: 'Ouvrir une sauvegarde',
  restored: 'Les progrès ont été ajoutés.',
  whoseBackup: 'Cette sauvegarde n’a pas de surnom. À qui est-elle ?',
  someoneElse: 'À quelqu’un d’autre',
  notBackup: 'Ce fichier n’est pas une sauvegarde Quizmill complète. Rien n’a été modifié.',
  newerBackup:
    'Cette sauvegarde vient d’une version plus récente. Mets d’abord ce site à jour. Rien n’a été modifié.',
  noRoom:
    'Ce navigateur n’a pas assez de place pour tout. Garde le fichier, libère de l’espace et ouvre-le à nouveau.',
  offline: 'Hors ligne',
  topicSize: '{title} ({size} Mo)',
  installAdvice:
    'Pour installer le site, choisis « Sur l’écran d’accueil » ou « Installer » dans le menu du navigateur. Sur un iPad, fais d’abord une sauvegarde, puis ouvre-la dans l’appli installée.',
};
