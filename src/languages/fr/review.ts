export const review = {
  reviewTitle: 'Révision',
  reviewBlurb: 'Les questions reviennent juste avant que tu les oublies.',
  allReviewed: 'Tu es à jour !',
  nextReview: { one: 'La suite arrive demain.', other: 'La suite arrive dans {count} jours.' },
  nothingYet: 'Rien à réviser pour l’instant',
  nothingYetAdvice: 'Fais un quiz ou un jeu. Les questions auxquelles tu réponds reviendront ici.',
};
