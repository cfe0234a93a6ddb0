import { quoted } from '../../../diagnostics/diagnostic.ts';
import { broken } from '../refusal.ts';
import { wordsOfHtml } from '../text/html.ts';
import type { Row } from './sheet.ts';

/** What spreadsheet programs show, in any language, for a formula that has failed or does not fit. */
const FAILED =
  /^(?:#[¡¿]?[\p{Lu}/0]{3,12}[!?]|#(?:N\/[ADB]|NV|I\/T|Н\/Д|SAKNAS)|#{7,}|Err:5\d\d)$/u;
const TAG = /<(?!su[bp]>|br\b)([a-z]\w*)(?:\s[^<>]*)?>/gi;

export function refuseFailedCell({ cells, details }: Row, column: number): void {
  const [cell = '', fault] = [cells[column], details?.[column]?.fault];
  if (fault)
    throw broken(
      `The cell in column ${column + 1} ${fault}.`,
      'Open the workbook, put the right value there, and save it again.',
    );
  // A workbook tells its errors from text that looks like one.
  if (!details && FAILED.test(cell))
    throw broken(
      `A cell holds ${quoted(cell)}, as it does when a formula has failed.`,
      'Put the right value there. If that text is meant, put it between backticks.',
    );
}

/** Whether a question is about the tags in its options, which must then be shown and not obeyed. */
export function showsTags(prompt: string, options: string[]): boolean {
  const tags = options.map((option) => Array.from(option.matchAll(TAG), ([tag]) => tag).join());
  if (!tags.some(Boolean)) return false;
  if (/\b(?:x?html5?|xml|tags?|markup)\b/i.test(wordsOfHtml(prompt))) return true;
  const tagsByWords = new Map<string, string>();
  return options.some((option, index) => {
    const [words, own = ''] = [/<su[bp]>/.test(option) ? option : wordsOfHtml(option), tags[index]];
    const others = tagsByWords.get(words) ?? own;
    tagsByWords.set(words, own);
    return words !== '' && others !== own;
  });
}
