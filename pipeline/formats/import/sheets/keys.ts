import { quoted } from '../../../diagnostics/diagnostic.ts';
import { broken } from '../refusal.ts';

// A key of "2" may be the second option or the option "2". The whole column decides which.

export interface Keyed {
  key: string;
  /** One for each column, so some may be empty. */
  options: string[];
}

type Reading = 'text' | 'letter' | 'number' | 'index';

const READINGS: Reading[] = ['text', 'letter', 'number', 'index'];

/** The options that a key names when it is read in one way, if it can be. */
function named({ key, options }: Keyed, reading: Reading): number[] | undefined {
  const found = reading === 'text' ? byText(key, options) : byLabel(key, options, reading);
  return found.length > 0 && found.every((index) => options[index]) ? found : undefined;
}

/** A text without what a key often differs in from its option. */
export function loosely(text: string): string {
  return text
    .normalize()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/(?<=\d),(?=\d)/, '.')
    .replace(/(?<=^-?\d+\.\d{0,2}?)0{1,2}(?<!\.\d{3})$/, '')
    .replace(/\.$/, '');
}

function byText(key: string, options: string[]): number[] {
  const forms = options.map(loosely);
  const find = (text: string): number => {
    if (options.includes(text)) return options.indexOf(text);
    // "co" is as near to "Co" as to "CO".
    const near = forms.indexOf(loosely(text));
    return near === forms.lastIndexOf(loosely(text)) ? near : -1;
  };
  return find(key) >= 0 ? [find(key)] : key.split(/[,;|\n]/, 30).map((part) => find(part.trim()));
}

/** The letters or numbers that a key is made of, such as "a" and "c" in "Option A and C". */
export function labelsIn(key: string): string[] {
  const plain = key.slice(0, 200).normalize('NFKC');
  return (/^[A-F]{2,5}$/.test(plain) ? Array.from(plain).join() : plain)
    .toLowerCase()
    .replace(/option|answer|choice|\band\b|\.0+\b/g, ' ')
    .split(/[\s,;:|&_.()[\]、]+/, 30)
    .filter(Boolean);
}

function byLabel(key: string, options: string[], reading: Reading): number[] {
  const indexOf = (label: string): number => {
    if (reading === 'letter')
      return /^[a-z]$/.test(label) ? label.charCodeAt(0) - 'a'.charCodeAt(0) : -1;
    return /^\d+$/.test(label) ? Number(label) - Number(reading === 'number') : -1;
  };
  const [, label = '', text] = /^(\w)[.):] +(.+)$/s.exec(key) ?? [];
  if (text !== undefined && [text, key].includes(options[indexOf(label.toLowerCase())] ?? ''))
    return [indexOf(label.toLowerCase())];
  // "1.5" is a number of its own, and not the first option and the fifth.
  return /^\d+\.\d*[1-9]$/.test(key) ? [] : labelsIn(key).map(indexOf);
}

/** Whether a cell could name one of the options by its letter or number. */
export function pointsAtOption(row: Keyed): boolean {
  return READINGS.some((reading) => reading !== 'text' && named(row, reading));
}

export class KeyColumn {
  /** The share of the rows that the best reading explains. */
  readonly fit: number;
  private readonly best: Reading[];

  constructor(rows: Keyed[], header = '') {
    const counts = READINGS.map((reading) => rows.filter((row) => named(row, reading)).length);
    const most = Math.max(...counts);
    let best = READINGS.filter((_, index) => counts[index] === most);
    // People count from 1, but an "index" may count from either.
    if (best.includes('number') && !/index|idx/i.test(header))
      best = best.filter((reading) => reading !== 'index');
    const hinted = best.filter((reading) =>
      /number|#|\(s\)|index|option|choice|letter/i.test(header)
        ? reading !== 'text'
        : /text/i.test(header) && reading === 'text',
    );
    this.best = hinted.length > 0 ? hinted : best;
    this.fit = most / Math.max(1, rows.length);
  }

  /** Gives the right options' indexes. `onGuess` hears of a key that is unlike the others. */
  read(row: Keyed, onGuess: (cause: string) => void): number[] {
    const distinct = (readings: Reading[]): number[][] => [
      ...new Map(
        readings
          .map((reading) => named(row, reading))
          .filter((found) => found !== undefined)
          .map((found) => [found.join(), found]),
      ).values(),
    ];
    const usual = distinct(this.best);
    const isMixed = this.fit < 0.7 && !this.best.includes('index');
    const [found, rival] =
      usual.length > 0 && !isMixed ? usual : distinct(['text', 'letter', 'number']);
    if (row.key === '')
      throw broken(
        'This row names no right answer.',
        'Give the letter, number or text of the right option.',
      );
    if (!found)
      throw broken(
        `The key ${quoted(row.key)} names none of this row's options.`,
        'Give the letter, number or exact text of the right option.',
      );
    if (rival && this.best.includes('number') && this.best.includes('index'))
      throw broken(
        `The key ${quoted(row.key)} could count the options from 0 or from 1.`,
        'Give keys as letters, or call the column "Correct number" if they count from 1.',
      );
    // Among numbers, a number that is no option is as likely a slip as a place.
    const isStray =
      usual.length === 0 &&
      !named(row, 'text') &&
      /^\d+$/.test(row.key) &&
      row.options.some((option) => /\d/.test(option));
    if (rival ?? isStray)
      throw broken(
        `The key ${quoted(row.key)} could be an option's text or another option's place.`,
        'Give keys as letters, or call the column "Correct number" or "Correct text".',
      );
    if (usual.length === 0 && !named(row, 'text'))
      onGuess(`The key ${quoted(row.key)} is unlike the others, and is read as an option's place.`);
    return found;
  }
}
