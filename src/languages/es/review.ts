export const review = {
  reviewTitle: 'Repaso',
  reviewBlurb: 'Las preguntas vuelven justo antes de que las olvides.',
  allReviewed: '¡Estás al día!',
  nextReview: { one: 'Mañana habrá más.', other: 'Habrá más dentro de {count} días.' },
  nothingYet: 'Aún no hay nada que repasar',
  nothingYetAdvice: 'Haz un cuestionario o juega una partida. Lo que respondas volverá aquí.',
};
