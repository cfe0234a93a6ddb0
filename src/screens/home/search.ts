import { t } from '../../document/page.ts';
import { fill } from './fill.ts';

function wordsOf(text: string): string[] {
  return (
    text
      .normalize('NFD')
      .replace(/[\u0300-\u036F]/g, '')
      .toLowerCase()
      .match(/\d+|[\p{L}\p{M}]+/gu) ?? []
  );
}

/** Narrows a long list of quizzes as the player types. A number must match whole: 4 is not 14. */
export function offerSearch(): void {
  const field = document.querySelector<HTMLInputElement>('.search input');
  if (!field) return;
  const cards = Array.from(document.querySelectorAll<HTMLElement>('.topic[data-slug]'), (card) => {
    const texts = Array.from(
      card.querySelectorAll('h2, .caption, .blurb'),
      (each) => each.textContent,
    );
    return { card, words: wordsOf(texts.join(' ')) };
  });
  const narrow = (): void => {
    const wanted = wordsOf(field.value);
    for (const { card, words } of cards)
      card.hidden = !wanted.every((part) =>
        words.some((word) => (/\d/.test(part) ? word === part : word.includes(part))),
      );
    const count = cards.filter(({ card }) => !card.hidden).length;
    fill(document, '.search [role=status]', wanted.length > 0 ? t('quizzesFound', { count }) : '');
  };
  field.addEventListener('input', narrow);
  // The browser may have put back what was typed.
  addEventListener('pageshow', narrow);
}
