export const review = {
  reviewTitle: 'Repetition',
  reviewBlurb: 'Spørgsmålene kommer igen, lige før du ville glemme dem.',
  allReviewed: 'Du er helt med!',
  nextReview: { one: 'Der er mere i morgen.', other: 'Der er mere om {count} dage.' },
  nothingYet: 'Intet at repetere endnu',
  nothingYetAdvice: 'Spil en quiz eller et spil. Det, du svarer på, kommer igen her.',
};
