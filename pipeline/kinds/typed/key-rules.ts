import type { KeyRule } from '../../../schemas/challenge.ts';
import { comparable, type Strictness } from '../../../schemas/typed-text.ts';
import type { Key } from './keys.ts';
import { readQuantity } from './quantities.ts';

/** What decides how strictly a question's keys are read. */
export interface Asking {
  /** The words of the prompt. */
  prompt: string;
  lang: string | undefined;
  /** The question is marked `{text}`, so 0.50 is not 0.5. */
  asText?: boolean;
}

const ABOUT_PUNCTUATION =
  /punctuat|full stop|tegnsæt|punktum|satzzeichen|zeichensetzung|puntuaci|puntúa|punto final|ponctu|point final/i;
const ABOUT_CAPITALS =
  /capitali[sz]e|capital letter|(upper|lower)[- ]?case|(stor|små)\w* (begyndelses)?bogstav|(groß|klein)(buchstab|schreib)|m(ay|aj|in)[uú]scul/i;
/** With these units, m is a thousandth and M a million. */
const MILLI_OR_MEGA = /(^|[\d\s])[mM](Wh?|V|J|Pa|Ω|eV)(?![\p{L}\p{N}])/u;
/** Signs alone, or a command such as `ls -l` or `git add .` */
const LIKE_CODE = /^[!-/:-@[-`{-~\s]+$|^[a-z]{2,}\b.*(\s--?[a-z]|\s\.+$)/;

/** The rules of those keys that are not simply compared as text. */
export function rulesOf(keys: Key[], asking: Asking): KeyRule[] {
  const rules = new Map<string, KeyRule>();
  for (const key of keys) {
    const { matchCase, matchSigns } = strictnessOf(key, asking);
    const also = matchSigns ? [] : otherSpellings(key.text, asking.lang);
    if (key.source !== undefined) also.push(key.source);
    const number = matchSigns || asking.asText ? undefined : readQuantity(key.text, asking.lang);
    const rule: KeyRule = {
      key: key.text,
      ...(matchCase && { matchCase }),
      ...(matchSigns && { matchSigns }),
      ...(also.length > 0 && { also }),
      ...(number && { number }),
    };
    if (Object.keys(rule).length > 1 && !rules.has(key.text)) rules.set(key.text, rule);
  }
  return [...rules.values()];
}

function strictnessOf({ text, isCode }: Key, { prompt, lang = 'en' }: Asking): Strictness {
  if (isCode) return { matchCase: true, matchSigns: true };
  const mended = mendedBy(text, prompt, lang);
  return {
    matchCase: MILLI_OR_MEGA.test(text) || mended.matchCase,
    matchSigns:
      LIKE_CODE.test(text) ||
      (/[.。]$/.test(text) && ABOUT_PUNCTUATION.test(prompt)) ||
      mended.matchSigns,
  };
}

/** Where copying a text from the prompt would pass, what the key changes in it is the point. */
function mendedBy(key: string, prompt: string, lang: string): Strictness {
  const bare = (text: string, strictness?: Strictness): string =>
    comparable(text, lang, strictness).replace(/[\u0591-\u05C7\u064B-\u0652]/g, '');
  const words = prompt.split(/[\s:"“”„«»]+/).map((word) => word.replace(/[.,?]$/, ''));

  // "Add the vowels to שלום", "Write 12 in Hindi digits"
  const hasOwnSigns = /[\u0591-\u05C7\u064B-\u0652]|(?!\d)\p{Nd}/u.test(key);
  if (hasOwnSigns && !prompt.includes(key) && words.some((word) => bare(word) === bare(key)))
    return { matchSigns: true };

  // "Correct this: i live in paris"
  const quote =
    /[:\n][\s>*_"“„«]*([^:\n]+?)[\s*_"”“»]*$/.exec(prompt.trim().slice(-500))?.[1] ?? '';
  const isCopy = quote.includes(' ') && comparable(quote, lang) === comparable(key, lang);
  const differs = (strictness: Strictness): boolean =>
    isCopy && comparable(quote, lang, strictness) !== comparable(key, lang, strictness);
  const isRecased =
    ABOUT_CAPITALS.test(prompt) &&
    !prompt.includes(key) &&
    ` ${words.join(' ').toLowerCase()} `.includes(` ${key.replace(/\.$/, '').toLowerCase()} `);
  return {
    matchCase: isRecased || differs({ matchCase: true }),
    matchSigns: differs({ matchSigns: true }),
  };
}

/** What people type for the letters that their own keyboards lack or hide. */
function otherSpellings(key: string, lang = 'en'): string[] {
  const is = (...languages: string[]): boolean => languages.includes(lang.replace(/-.*/, ''));
  let usual = key.replaceAll('\u200C', ' ').replaceAll('œ', 'oe').replaceAll('Œ', 'Oe');
  // Textbooks mark the stress, which nobody types.
  usual = usual.replace(/(?<=\p{Script=Cyrillic})\u0301/gu, '');
  const stressless = usual;
  if (is('ru')) usual = usual.replaceAll('ё', 'е').replaceAll('Ё', 'Е');
  if (is('fa', 'ur')) usual = usual.replace(/ی(?!\p{L})/gu, 'ى');
  if (lang.toLowerCase() === 'de-ch') usual = usual.replaceAll('ß', 'ss');
  return [...new Set([stressless, usual])].filter((spelling) => spelling !== key);
}
