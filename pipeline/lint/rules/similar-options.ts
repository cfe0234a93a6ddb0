import { quoted } from '../../diagnostics/diagnostic.ts';
import {
  eachQuestion,
  type BankLanguage,
  type Flaw,
  type Rule,
  type Subject,
  type SubjectOption,
} from '../rule.ts';

const ONLY_WORDS = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ,'’-]+[\p{L}\p{M}\p{N}][.!]?$/u;
/** In a question like this, a capital or a full stop may be the very point. */
const ABOUT_WRITING =
  /capitali[sz]|capital letter|punctuat|spel[lt]|gramma|\b(?:case|writ\w+|sentence|name|keyword|syntax|value)\b|§/i;

function gistOf({ text }: SubjectOption, isEnglish: boolean): string {
  const plain = text.toLowerCase().replace(/[.!]$/, '').replaceAll('’', "'");
  return isEnglish ? plain.replace(/^(?:an?|the) (?=\S{3})/, '') : plain;
}

/** A capital within a word is part of its meaning, as in "NULL", "toString" and "grep -E". */
function isOrdinary({ text, isProse }: SubjectOption): boolean {
  return isProse && ONLY_WORDS.test(text) && !/\S\p{Lu}/u.test(text);
}

export function similarPair(
  { prompt, options }: Subject,
  { isEnglish }: BankLanguage,
): Flaw | undefined {
  const gists = options.map((option) => gistOf(option, isEnglish));
  // Where more than one pair is alike, or nothing else is offered, the detail is the question.
  if (options.length < 3 || new Set(gists).size !== options.length - 1) return undefined;
  const twin = gists.find((gist, at) => gists.indexOf(gist) !== at);
  const [first, second] = options.filter((option, at) => gists[at] === twin && isOrdinary(option));
  if (!first || !second || first.text === second.text || ABOUT_WRITING.test(prompt))
    return undefined;
  // ABOUT_WRITING knows only English, so elsewhere one word's capital is let be.
  if (!isEnglish && /^\p{L}+$/u.test(first.text + second.text)) return undefined;
  return {
    cause: `The options ${quoted(first.text)} and ${quoted(second.text)} say the same.`,
    fix: 'Change or remove one of the two.',
  };
}

export const similarOptions: Rule = { code: 'similar-options', check: eachQuestion(similarPair) };
