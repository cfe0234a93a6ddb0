import { outline } from './outline.ts';
import { CATALOGUES } from '../languages/catalogues.ts';
import { en } from '../languages/en.ts';
import { languageOf, ownStrings } from '../languages/own-strings.ts';
import { translator, type Section, type Strings, type Translate } from '../languages/translate.ts';

// Used only while pages are rendered. A page carries the strings it needs, in one language.

export interface Wording {
  lang: string;
  strings: Strings;
  t: Translate;
}

/** The first of the wanted languages that the interface has, or else English. The author's strings win. */
export function wordingFor(wanted: string[], sections: Section[]): Wording {
  const lang =
    wanted.find(
      (tag) => CATALOGUES.has(languageOf(tag)) || ownStrings(outline.strings, tag).length > 0,
    ) ?? 'en';
  const catalogue = CATALOGUES.get(languageOf(lang)) ?? en;
  const builtIn = Object.assign({}, ...sections.map((section) => catalogue[section])) as Strings;
  const own = ownStrings(outline.strings, lang)
    .flatMap((each) => Object.entries(each))
    .filter(([name]) => name in builtIn);
  const strings: Strings = { ...builtIn, ...Object.fromEntries(own) };
  return { lang, strings, t: translator(lang, strings) };
}
