export const shared = {
  sharedTitle: 'De la part de ton prof',
  sharedBlurb: 'Joue à un quiz partagé par ton prof.',
  plainPractice: 'Entraînement',
  openQuizFile: 'Ouvrir un fichier de quiz',
  noQuizYet: 'Ouvre le lien donné par ton prof. Si tu as reçu un fichier, ouvre-le ici.',
  cannotOpen: 'Ce quiz ne s’est pas ouvert',
  linkCutOff:
    'Le lien a été coupé : il en manque la fin. Copie-le en entier, ou demande le quiz en fichier à ton prof.',
  linkDamaged:
    'Quelque chose a changé dans le lien ou le fichier. Demande à ton prof de le renvoyer.',
  linkTooLarge: 'C’est trop gros pour être un quiz. Demandes-en un plus court à ton prof.',
  linkTooNew:
    'Il vient d’une version plus récente du site. Connecte-toi à Internet et recharge la page.',
  linkAbsent: 'Il n’y a pas de quiz dans ce lien ou ce fichier. Demande à ton prof de le renvoyer.',
  linkEmpty:
    'Ses questions ne sont pas sur ce site, ou ne sont pas jouables. Demande un nouveau lien à ton prof.',
  notReceived:
    'Cette adresse ne marche que là où le quiz a déjà été ouvert. Utilise le lien donné par ton prof.',
  answeredSoFar: 'Réponses : {done} sur {count}',
  allAnswered: 'Terminé ! Récupère ton code',
  quizChanged: 'Ce quiz a changé.',
  handInChanged: 'Tu ne peux plus continuer, mais tu peux encore rendre tes réponses.',
  askForNewLink: 'Demande un nouveau lien à ton prof.',
  playOn: 'Continuer',
  firstAnswersCount:
    'Réponds à toutes les questions pour obtenir un code pour ton prof. C’est ta première réponse qui compte.',
  otherGames: 'Ou joue autrement',
  handInEarly: 'Plus le temps ? Récupère ton code maintenant',
  removeQuiz: 'Retirer ce quiz',
  removeSure: 'Retirer « {title} » et tes réponses de cet appareil ?',
  yourCode: 'Ton code de résultat',
  rightFirstTime: 'Du premier coup : {right} sur {count}',
  nameInCode: 'Ton prénom ou ton pseudo',
  nameFirst: 'Écris un nom que ton prof connaît, et le code apparaît.',
  sendCode: 'Envoie le code à ton prof. Il contient ce nom et tes réponses.',
  copyCode: 'Copier le code',
  saveAsFile: 'Enregistrer en fichier',
  copied: 'Copié ✓',
  copyByHand: 'Sélectionner au-dessus et copier',
};
