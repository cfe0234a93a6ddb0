import type { LmsPlan } from '../../../schemas/lms.ts';
import { lms as da } from '../../languages/da/lms.ts';
import { lms as de } from '../../languages/de/lms.ts';
import { lms as en } from '../../languages/en/lms.ts';
import { lms as es } from '../../languages/es/lms.ts';
import { lms as fr } from '../../languages/fr/lms.ts';
import { languageOf, ownStrings } from '../../languages/own-strings.ts';
import { translator, type Strings, type Translate } from '../../languages/translate.ts';

const BUILT_IN = new Map(Object.entries({ da, de, en, es, fr }));

/** These strings come with the package's script, so that no ordinary page carries them. */
export function translatorFor(lang: string, authored: LmsPlan['strings']): Translate {
  const builtIn = BUILT_IN.get(languageOf(lang)) ?? en;
  return translator(lang, Object.assign({}, builtIn, ...ownStrings(authored, lang)) as Strings);
}
