import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { distance } from 'fastest-levenshtein';
import type NSpell from 'nspell';
import { packageFolder } from '../files/folders.ts';

/** In other scripts, one character is often a whole word. */
const SPELT_OUT =
  /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Devanagari}\p{M}]+$/u;
const ROMAN_NUMBER = /^[IVXLCDM]+$/;

export interface Spelling {
  isEnglish: boolean;
  /** In an answer, one letter may be the very point: "alkene" is not "alkyne". */
  isAnswer: boolean;
}

export function isEnglish(lang: string): boolean {
  return /^en\b/.test(lang);
}

/** Whether two different words are one word, of which either is mistyped. In doubt they are not. */
export function isTypo(before: string, after: string, spelling: Spelling): boolean {
  if (!SPELT_OUT.test(before + after) || ROMAN_NUMBER.test(before + after)) return false;
  const [old, now] = [before.toLowerCase(), after.toLowerCase()];
  const length = Math.max(old.length, now.length);
  const [isSlipped, edits] = [isSlip(old, now), distance(old, now)];
  if (length < 3) return bare(old) === bare(now);
  if (!isSlipped && edits > (length < 7 ? 1 : 2)) return false;

  const isName = before !== old || after !== now;
  const startsAlike = old.charAt(0) === now.charAt(0);
  if (spelling.isEnglish && isWord(after))
    return !isWord(before) && (isSlipped || startsAlike || !isName);
  return isSlipped || (!spelling.isAnswer && !isName && startsAlike && edits === 1 && length > 5);
}

/** What fingers do: an accent left off, a letter doubled or dropped, or two letters swapped. */
function isSlip(one: string, other: string): boolean {
  if (bare(one) === bare(other)) return true;
  const [short, long] = one.length < other.length ? [one, other] : [other, one];
  let at = 0;
  while (at < short.length && short[at] === long[at]) at += 1;
  if (short.length === long.length) {
    const isSwapped = short[at] === long[at + 1] && short[at + 1] === long[at];
    return isSwapped && short.slice(at + 2) === long.slice(at + 2);
  }
  const isDoubled = long[at] === long[at - 1];
  return short.slice(at) === long.slice(at + 1) && (isDoubled || (at > 0 && long.length > 4));
}

function bare(word: string): string {
  return word.normalize('NFD').replace(/[\u0300-\u036F]/g, '');
}

let dictionary: NSpell | undefined;

/** Only a dictionary can tell "spidar" for "spider" from "mouse" for "moose". It loads on first use. */
function isWord(word: string): boolean {
  const read = (name: string): Buffer => readFileSync(join(packageFolder('dictionary-en'), name));
  dictionary ??= (createRequire(import.meta.url)('nspell') as typeof NSpell)(
    read('index.aff'),
    read('index.dic'),
  );
  return dictionary.correct(word.toUpperCase());
}
