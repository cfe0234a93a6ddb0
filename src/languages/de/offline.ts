export const offline = {
  offlineSaving: 'Wird zum Offline-Spielen gespeichert …',
  offlineReady: '✓ Du kannst offline spielen',
  offlinePartly: 'Wähle, welche Quizze du offline spielen willst',
  offlineNot:
    'Nicht zum Offline-Spielen gespeichert. Vielleicht ist die Verbindung schlecht, oder der Server verändert die Dateien der Seite.',
};
