import { quoted } from '../../../diagnostics/diagnostic.ts';
import { broken } from '../refusal.ts';

const LETTERS = /^\(?[A-Z][.)]?(?:(?:[,;&/+\s]|AND\b)+\(?[A-Z][.)]?)*$/;
const LETTER_AND_WORDS = /^\(?([A-Z])(?:[.):]|\s[-–—]|\s(?=\())\s*(.+)$/i;

const plain = (text: string): string => text.toLowerCase().replace(/\s+/g, ' ').replace(/\.$/, '');

/** Reads "B", "B, D", an option's text, or a letter with its text and a remark after it. */
export function rightLetters(
  written: string,
  options: ReadonlyMap<string, string>,
): { right: string[]; remark: string } {
  const key = written.replace(/^\*\*(.+)\*\*$/, '$1');
  const named = (words: string): string[] =>
    [...options].filter(([, text]) => plain(text) === plain(words)).map(([letter]) => letter);
  const capitals = key.toUpperCase();
  const listed =
    key.length <= 100 && LETTERS.test(capitals)
      ? capitals.replace(/\bAND\b/g, '').match(/[A-Z]/g)
      : null;
  const right = listed ?? named(key);
  if (right.length > 0 && right.every((letter) => options.has(letter)))
    return { right, remark: '' };

  const [, label = '', words = ''] = LETTER_AND_WORDS.exec(key) ?? [];
  const letter = label.toUpperCase();
  const own = options.get(letter);
  if (own === undefined)
    throw broken(
      `The answer ${quoted(key)} is not one of the options ${[...options.keys()].join(', ')}.`,
      'Give the letter of the right option.',
    );
  const said = words.replace(/^\((.*)\)$/, '$1');
  if (plain(said) === plain(own)) return { right: [letter], remark: '' };
  const namesAnother =
    [...options].some(
      ([each, text]) =>
        each !== letter && `${plain(said)} `.replace(/[.,] /, ' ').startsWith(`${plain(text)} `),
    ) ||
    [...said.matchAll(/(?:^|[\s,;(])([A-Z])[.)]|(?:^|, |& |\band |\bor )([A-Z])$/gi)].some(
      ([, first, last]) => options.has((first ?? last ?? '').toUpperCase()),
    );
  if (namesAnother)
    throw broken(
      `The answer ${quoted(key)} names more than the option ${letter}.`,
      'Give only the letters of the right options, as in "ANSWER: B" or "ANSWER: B, D".',
    );
  return { right: [letter], remark: said };
}
