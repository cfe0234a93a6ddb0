export const review = {
  reviewTitle: 'Review',
  reviewBlurb: 'Questions come back just before you would forget them.',
  allReviewed: 'All caught up!',
  nextReview: { one: 'More is due tomorrow.', other: 'More is due in {count} days.' },
  nothingYet: 'Nothing to review yet',
  nothingYetAdvice: 'Play a quiz or a game. What you answer comes back here.',
};
