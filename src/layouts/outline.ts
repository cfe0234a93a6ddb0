import { outline } from 'virtual:quizmill';

const PALETTES = 6;

/** The topics, with neighbours in different colours. */
export const cards = outline.topics.map((card, index) => ({
  ...card,
  palette: `palette-${index % PALETTES}`,
}));

export const hasDesk = outline.pages.some(({ name }) => name === 'desk');

/** A link to a folder of the site. An LMS may not serve a folder's index.html unasked. */
export function linkTo(folder: string): string {
  return outline.isInLms ? `${folder}index.html` : folder;
}
