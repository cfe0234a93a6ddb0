export const players = {
  playersTitle: 'Wer spielt?',
  playersBlurb: 'Alle an diesem Gerät haben ihren eigenen Fortschritt.',
  newPlayer: 'Neues Profil',
  changePlayer: 'Profil bearbeiten',
  changeNamed: 'Profil bearbeiten: {name}',
  nickname: 'Spitzname',
  picture: 'Bild',
  needName: 'Gib zuerst einen Spitznamen ein.',
  nameTaken: 'Diesen Spitznamen hat hier schon jemand.',
  save: 'Speichern',
  cancel: 'Abbrechen',
  removePlayer: 'Dieses Profil löschen',
  removeWarning:
    'Der ganze Fortschritt dieses Profils wird von diesem Gerät gelöscht. Das lässt sich nicht rückgängig machen.',
  removeForGood: 'Für immer löschen',
  backup: 'Sicherung',
  backupWhy:
    'Speichere deinen Fortschritt als Datei und öffne sie auf einem anderen Gerät auf dieser Seite. Er kommt zu dem dazu, was schon da ist. Nichts wird überschrieben.',
  saveMine: 'Meinen Fortschritt sichern',
  saveAll: 'Alle Profile sichern',
  openBackup: 'Sicherung öffnen',
  restored: 'Der Fortschritt wurde hinzugefügt.',
  whoseBackup: 'Diese Sicherung hat keinen Spitznamen. Wem gehört sie?',
  someoneElse: 'Jemand anderem',
  notBackup: 'Diese Datei ist keine vollständige Quizmill-Sicherung. Es wurde nichts geändert.',
  newerBackup:
    'Diese Sicherung stammt aus einer neueren Version. Aktualisiere zuerst diese Seite. Es wurde nichts geändert.',
  noRoom:
    'In diesem Browser war nicht genug Platz für alles. Behalte die Datei, schaffe Platz und öffne sie noch einmal.',
  offline: 'Offline',
  topicSize: '{title} ({size} MB)',
  installAdvice:
    'Wähle zum Installieren im Browsermenü „Zum Home-Bildschirm“ oder „Installieren“. Auf einem iPad speicherst du vorher eine Sicherung und öffnest sie dann in der installierten App.',
};
