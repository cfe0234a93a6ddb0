import type { Challenge } from '../../../../schemas/challenge.ts';
import type { Handout } from '../../../../schemas/desk.ts';
import { partsOf, rulesOf } from '../../../kinds/rules.ts';
import type { Quiz } from '../../../play/assignments/quiz.ts';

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

function rightAnswers(challenge: Challenge, lang: string): string[] {
  const { lines, isHtml } = rulesOf(challenge).solution(challenge, lang);
  return isHtml ? lines.map(wordsOf) : lines;
}

export function handoutOf({ fingerprint, title, lang, challenges }: Quiz, time: number): Handout {
  const questions = challenges.map((challenge) => ({
    prompt: wordsOf([challenge.lead, challenge.heading, challenge.body].join(' ')),
    answer: rightAnswers(challenge, lang).join(', '),
    parts: partsOf(challenge).map(wordsOf),
    ordered: challenge.kind !== 'multiple',
  }));
  return { fingerprint, title, time, questions };
}
