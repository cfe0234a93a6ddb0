export const review = {
  reviewTitle: 'Wiederholen',
  reviewBlurb: 'Fragen kommen wieder, kurz bevor du sie vergessen würdest.',
  allReviewed: 'Alles geschafft!',
  nextReview: { one: 'Morgen geht es weiter.', other: 'In {count} Tagen geht es weiter.' },
  nothingYet: 'Noch nichts zu wiederholen',
  nothingYetAdvice: 'Mach ein Quiz oder spiel ein Spiel. Was du beantwortest, kommt hier wieder.',
};
