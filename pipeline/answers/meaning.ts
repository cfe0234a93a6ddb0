import { comparable } from '../../schemas/typed-text.ts';
import { quantityOf } from './quantity.ts';
import { withDividers, type Wording } from './wording.ts';

/** Those of the languages that a vocabulary list most often has a column in, whatever its own. */
const ARTICLES =
  /^(?:(?:the|an?|to|der|die|das|eine?|les?|la|une?|el|l[oa]s|una|il|lo|gli|uno|en|ett?|att?|de|het|een) |l' ?|un')(?=\p{L})/iu;
/** These are other words elsewhere, so they count in their own language only. */
const OWN_ARTICLES = new Map([
  ['pt', /^(?:os?|as|uma?) (?=\p{L})/iu],
  ['it', /^i (?=\p{L})/iu],
  ['fr', /^(?:des|du) (?=\p{L})/iu],
  ['es', /^un[oa]s (?=\p{L})/iu],
  ['da', /^de[nt] (?=\p{L})/iu],
]);
/** A space counts only between two words or two numbers. */
const SPARE_SPACE = /(?!(?<=[\p{L}\p{M}]) \p{L}|(?<=\d) \d) /gu;
/** A letter, or a genotype such as AaBb. Its capitals are all that there is to it. */
export const LETTER_CODE = /^(?:\p{L}|(?:(\p{L})\1)+)$/iu;

/** Equal for two wordings that say the same, however they were typed. */
export function meaningOf({ line, isExact }: Wording, lang: string): string {
  const typed = comparable(withDividers(line), lang, { matchCase: true })
    .replace(/[⋅∙]/g, '·')
    .replaceAll('⁄', '/');
  const text =
    isExact || !/\p{Lu}/u.test(typed)
      ? typed
      : typed.replace(/\p{L}+/gu, (word) => (isSymbol(word) ? word : comparable(word, lang)));
  return (quantityOf(text, lang) ?? text).replace(SPARE_SPACE, '');
}

/** Co is not CO, and mW is not MW. */
function isSymbol(word: string): boolean {
  if (word.length <= 2 || LETTER_CODE.test(word)) return true;
  return word.length <= 4 && /\p{Ll}/u.test(word) && /.\p{Lu}/u.test(word);
}

/** Without the quotes round it and its closing mark. */
export function unpunctuated(line: string): string {
  return line
    .replace(/^["“„«»¡¿ ]+(?=\p{L})|(?<=[\p{L}\p{M}])["”“«».!?。 ]+$/gu, '')
    .replace(/^['‘](\p{L}.*)['’]$/u, '$1');
}

export function withoutArticle(line: string, lang: string): string {
  const words = line.replaceAll('’', "'").replace(/\s+/g, ' ');
  const own = OWN_ARTICLES.get(lang.replace(/-.*/, ''));
  return words.replace(own?.test(words) ? own : ARTICLES, '');
}
