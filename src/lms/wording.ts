import type { LmsPlan } from '../../schemas/lms.ts';
import { lms as da } from '../translations/da/lms.ts';
import { lms as de } from '../translations/de/lms.ts';
import { lms as en } from '../translations/en/lms.ts';
import { lms as es } from '../translations/es/lms.ts';
import { lms as fr } from '../translations/fr/lms.ts';
import { languageOf, ownStrings } from '../translations/own-strings.ts';
import { translator, type Strings, type Translate } from '../translations/translate.ts';

const BUILT_IN = new Map(Object.entries({ da, de, en, es, fr }));

/** These strings come with the package's script, so that no ordinary page carries them. */
export function translatorFor(lang: string, authored: LmsPlan['strings']): Translate {
  const builtIn = BUILT_IN.get(languageOf(lang)) ?? en;
  return translator(lang, Object.assign({}, builtIn, ...ownStrings(authored, lang)) as Strings);
}
