export const shared = {
  sharedTitle: 'Von deiner Lehrkraft',
  sharedBlurb: 'Spiel ein Quiz, das deine Lehrkraft geteilt hat.',
  plainPractice: 'Üben',
  openQuizFile: 'Quizdatei öffnen',
  noQuizYet: 'Öffne den Link von deiner Lehrkraft. Hast du eine Datei bekommen, öffne sie hier.',
  cannotOpen: 'Das Quiz ließ sich nicht öffnen',
  linkCutOff:
    'Der Link wurde abgeschnitten, sein Ende fehlt. Kopiere ihn ganz oder bitte deine Lehrkraft um das Quiz als Datei.',
  linkDamaged:
    'Am Link oder an der Datei wurde etwas verändert. Bitte deine Lehrkraft, das Quiz noch einmal zu senden.',
  linkTooLarge: 'Das ist zu groß für ein Quiz. Bitte deine Lehrkraft um ein kürzeres.',
  linkTooNew:
    'Es stammt von einer neueren Version dieser Seite. Geh online und lade die Seite neu.',
  linkAbsent:
    'In diesem Link oder dieser Datei ist kein Quiz. Bitte deine Lehrkraft, es noch einmal zu senden.',
  linkEmpty:
    'Die Fragen gibt es auf dieser Seite nicht, oder sie sind nicht spielbar. Bitte deine Lehrkraft um einen neuen Link.',
  notReceived:
    'Diese Adresse geht nur dort, wo das Quiz schon geöffnet wurde. Nimm den Link von deiner Lehrkraft.',
  answeredSoFar: '{done} von {count} beantwortet',
  allAnswered: 'Fertig! Hol dir deinen Ergebniscode',
  quizChanged: 'Dieses Quiz wurde geändert.',
  handInChanged: 'Du kannst nicht weiterspielen, aber deine bisherigen Antworten noch abgeben.',
  askForNewLink: 'Bitte deine Lehrkraft um einen neuen Link.',
  playOn: 'Weitermachen',
  firstAnswersCount:
    'Beantworte alle Fragen, dann bekommst du einen Code für deine Lehrkraft. Es zählt immer deine erste Antwort.',
  otherGames: 'Oder spiel es anders',
  handInEarly: 'Keine Zeit mehr? Hol dir den Code jetzt',
  removeQuiz: 'Dieses Quiz entfernen',
  removeSure: '„{title}“ und deine Antworten von diesem Gerät entfernen?',
  yourCode: 'Dein Ergebniscode',
  rightFirstTime: '{right} von {count} im ersten Versuch richtig',
  nameInCode: 'Dein Name oder Spitzname',
  nameFirst: 'Gib einen Namen ein, den deine Lehrkraft kennt. Dann erscheint der Code.',
  sendCode: 'Schick den Code an deine Lehrkraft. Er enthält diesen Namen und deine Antworten.',
  copyCode: 'Code kopieren',
  saveAsFile: 'Als Datei speichern',
  copied: 'Kopiert ✓',
  copyByHand: 'Oben markieren und kopieren',
};
