import { chooseStrings, type AuthoredStrings } from '../../../../schemas/wording.ts';
import { builtInLanguages } from '../../../content/languages.ts';
import { escapeHtml } from '../../../markdown/escape.ts';

/** Gives one of the `print` strings, as HTML. */
export type Words = (name: string, letter?: string) => string;

/** What a worksheet itself says, in its topic's language or else in English. */
export function wordsFor(lang: string, authored: AuthoredStrings): Words {
  const { strings } = chooseStrings(builtInLanguages(), authored, [lang], ['print']);
  return (name, letter = '') => {
    const entry = strings[name];
    const text = typeof entry === 'object' ? entry.other : entry;
    return escapeHtml((text ?? '').replaceAll('{letter}', letter));
  };
}
