import type { Challenge } from '../../../../schemas/challenge.ts';
import type { Handout } from '../../../../schemas/desk.ts';
import { partsOf, type Quiz } from '../../../play/assignments/quiz.ts';

const LONGEST_TEXT = 300;

/** A pool's markup as words: a formula as its TeX, and a picture as its description. */
function wordsOf(html: string): string {
  const { content } = Object.assign(document.createElement('template'), { innerHTML: html });
  for (const formula of content.querySelectorAll('math'))
    formula.replaceWith(formula.querySelector('annotation')?.textContent ?? formula.textContent);
  for (const picture of content.querySelectorAll('img')) picture.replaceWith(`[${picture.alt}]`);
  for (const gap of content.querySelectorAll('[data-gap]')) gap.replaceWith('___');
  for (const block of content.querySelectorAll('p, pre, li, br, td')) block.after(' ');
  const words = content.textContent.replace(/\s+/g, ' ').trim();
  return words.length > LONGEST_TEXT ? `${words.slice(0, LONGEST_TEXT)}…` : words;
}

function rightAnswers(challenge: Challenge): string[] {
  switch (challenge.kind) {
    case 'single':
    case 'multiple':
      return challenge.options.filter(({ correct }) => correct).map(({ html }) => wordsOf(html));
    case 'text':
      return challenge.accepted.slice(0, 1);
    case 'number':
      return challenge.accepted.slice(0, 1).map(({ text }) => text);
    case 'gaps':
      return challenge.gaps.map(([first = '']) => first);
    case 'order':
      return challenge.items.map(wordsOf);
    case 'match':
      return challenge.rows.map(({ html, choice }) =>
        wordsOf(`${html} → ${challenge.choices[choice] ?? ''}`),
      );
  }
}

export function handoutOf({ fingerprint, title, challenges }: Quiz, time: number): Handout {
  const questions = challenges.map((challenge) => ({
    prompt: wordsOf([challenge.lead, challenge.heading, challenge.body].join(' ')),
    answer: rightAnswers(challenge).join(', '),
    parts: partsOf(challenge).map(wordsOf),
    ordered: challenge.kind !== 'multiple',
  }));
  return { fingerprint, title, time, questions };
}
