import { OPTION_WORDS } from './option-words.ts';

// "All of the above" is made of such words alone. "All birds above the clouds" is not.

type Sense = keyof typeof OPTION_WORDS;

/**
 * `rest` is true of the others in any order, and `two` of just two. `bare` is a lone "all",
 * "both" or "none", which can be an ordinary answer too. `places` names options by where they stand.
 */
export type Reference = 'rest' | 'two' | 'bare' | 'places';

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;
const [SHORTEST_STEM, LONGEST_UNSPACED, LONGEST_TEXT] = [3, 8, 80];

const SENSES = new Map<string, Sense[]>();
for (const [sense, words] of Object.entries(OPTION_WORDS) as [Sense, string][]) {
  for (const word of words.normalize().split(/\s+/))
    SENSES.set(word, [...(SENSES.get(word) ?? []), sense]);
}

/** Gives the senses of each word in a run of letters, or undefined if one is unknown. */
function sensesIn(run: string): Sense[][] | undefined {
  const whole = SENSES.get(run);
  if (whole) return [whole];
  const isUnspaced = UNSPACED.test(run);
  const longest = isUnspaced ? Math.min(run.length, LONGEST_UNSPACED) : run.length;
  for (let length = longest; length >= (isUnspaced ? 1 : SHORTEST_STEM); length -= 1) {
    const senses = SENSES.get(run.slice(0, length) + (isUnspaced ? '' : '*'));
    if (!senses) continue;
    const rest = isUnspaced ? sensesIn(run.slice(length)) : [];
    return rest && [senses, ...rest];
  }
  return undefined;
}

function wordsOf(text: string): Sense[][] | undefined {
  const words: Sense[][] = [];
  // A dotted capital İ leaves its dot behind in lower case.
  const plain = text.normalize().replaceAll('İ', 'i').toLowerCase();
  for (const [run] of plain.matchAll(/[\p{L}\p{M}\p{N}״]+|[§=+<>]/gu)) {
    const senses = sensesIn(run);
    if (!senses) return undefined;
    words.push(...senses);
  }
  return words;
}

/** True of "and" and "both … and … are right", which stand around the letters of options. */
export function areLinking(words: string[]): boolean {
  const senses = wordsOf(words.join(' '))?.flat() ?? [];
  return senses.some((sense) => sense === 'and' || sense === 'only' || sense === 'both');
}

export function referenceOf(text: string): Reference | undefined {
  const words = text.length < LONGEST_TEXT ? wordsOf(text) : undefined;
  if (!words) return undefined;
  const count = (sense: Sense): number => words.filter((senses) => senses.includes(sense)).length;
  const has = (...senses: Sense[]): boolean => senses.some((sense) => count(sense) > 0);

  // Greek letters are symbols too, and two Korean or Japanese ones may spell a word.
  const isListed = /[,،、，]/.test(text) && !/\p{sc=Greek}/u.test(text);
  const isJoined = has('and', 'rest') || isListed || /\s[وו]\S/.test(text);
  const namesLabels = count('letter') > 1 ? isJoined : has('letter') && has('only');
  if (namesLabels && !/[a-z]/i.test(text)) return 'places';
  if (has('place') && words.length > 1 && !has('all')) {
    const namesSeveral = has('count', 'both') || (count('place') > 1 && has('and'));
    if (namesSeveral || has('only', 'rest')) return 'places';
  }
  if (has('both')) return has('rest') ? 'two' : 'bare';
  if (has('all') && has('rest', 'count')) return 'rest';
  // The shortest, such as "alt", are other things in other languages.
  if (has('all')) return /^[a-z]{1,3}$/i.test(text) ? undefined : 'bare';
  // "Les deux" is French for "both".
  if (words.length === 2 && words[0]?.includes('filler') && words[1]?.includes('count'))
    return 'bare';
  return has('count') && has('rest') && words.length > 2 ? 'places' : undefined;
}
