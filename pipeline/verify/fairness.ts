import type { Challenge } from '../../schemas/challenge.ts';
import type { BuiltSite } from './built-site.ts';
import type { Published } from './pools.ts';
import type { Shown } from './shown.ts';

export type Show = (html?: string) => Shown;

/** Checks what can be told from a challenge alone, without the content. */
export function checkChallenge(site: BuiltSite, { challenge, path }: Published, show: Show): void {
  const fault = (code: string, trouble: string): void => {
    site.fault(path, code, `Question ${challenge.id} ${trouble}.`);
  };
  const lists = choiceLists(challenge);
  for (const list of lists) {
    const looks = list.map((html) => show(html).look);
    // A sentence to put in order may use a word twice.
    if (new Set(looks).size < (challenge.kind === 'order' ? 2 : looks.length))
      fault('duplicate-option', 'has two options that look the same');
    if (looks.includes('')) fault('empty-answer', 'has an empty option');
  }
  if (!hasKey(challenge, show))
    fault('wrong-key', 'has no answer that the grader would accept as the one right answer');

  const feedback = 'options' in challenge ? challenge.options.map((option) => option.feedback) : [];
  const { lead, heading, body, hints = [], explanation } = challenge;
  const pieces = [lead, heading, body, explanation, ...hints, ...feedback, ...lists.flat()];
  for (const { forbidden, media } of pieces.map(show)) {
    if (forbidden) fault('unsafe-markup', `holds ${forbidden}`);
    for (const url of media) if (!/^(https?:\/\/|data:image\/)/i.test(url)) site.need(url, path);
  }
}

/** The lists whose entries a player must be able to tell apart. */
function choiceLists(challenge: Challenge): string[][] {
  switch (challenge.kind) {
    case 'single':
    case 'multiple':
      return [challenge.options.map(({ html }) => html)];
    case 'match':
      return [challenge.rows.map(({ html }) => html), challenge.choices];
    case 'order':
      return [challenge.items];
    case 'text':
    case 'number':
    case 'gaps':
      return [];
  }
}

function hasKey(challenge: Challenge, show: Show): boolean {
  switch (challenge.kind) {
    case 'single': {
      const { options } = challenge;
      const sets = challenge.sets ?? [[...options.keys()]];
      return (
        options.filter(({ correct }) => correct).length === 1 &&
        sets.every(
          (set) =>
            new Set(set).size === set.length &&
            set.every((index) => options[index]) &&
            set.some((index) => options[index]?.correct),
        )
      );
    }
    case 'multiple':
      return challenge.options.some(({ correct }) => correct);
    case 'match':
      return challenge.rows.every(({ choice }) => choice < challenge.choices.length);
    case 'gaps': {
      const shown = [...show(challenge.heading).gaps, ...show(challenge.body).gaps];
      return shown.length === challenge.gaps.length && shown.every((gap, index) => gap === index);
    }
    // Their schemas allow none without a key.
    case 'text':
    case 'number':
    case 'order':
      return true;
  }
}
