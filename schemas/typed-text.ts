/** A raised digit or a fraction means something else once flattened: 2³ is not 23. */
const KEEPS_ITS_FORM = /[^²³¹⁰-ⁿ¼-¾⅐-⅟]+/g;

export interface Strictness {
  matchCase?: boolean;
}

/** Forgives what a keyboard decides: case, spacing, Unicode form, curly quotes and dashes. */
export function comparable(text: string, lang: string, { matchCase }: Strictness = {}): string {
  const typed = text
    .replace(/[‘’‚‛ʼ´`′]/g, "'")
    .replace(/[“”„‟″«»]/g, '"')
    .replace(/[‐‑–—−]/g, '-')
    .replace(/[\u00AD\u200B\u200E\u200F\uFEFF]/g, '')
    .replace(KEEPS_ITS_FORM, (run) => run.normalize('NFKC'));
  return (matchCase ? typed : typed.toLocaleLowerCase(lang))
    .replace(/ς/g, 'σ')
    .replace(/\s+/g, ' ')
    .trim();
}

const PLAIN_LETTERS: Record<string, string> = {
  ø: 'o',
  æ: 'ae',
  œ: 'oe',
  ß: 'ss',
  ł: 'l',
  đ: 'd',
  ı: 'i',
};

/** Only for telling a near miss. In many scripts the marks are the vowels. */
export function withoutMarks(text: string): string {
  return text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[øæœßłđı]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

export function usesDecimalComma(lang: string): boolean {
  return new Intl.NumberFormat([lang, 'en']).format(0.5).includes(',');
}

/** Reads a number as people write it in the language. A decimal point is understood everywhere. */
export function typedNumber(text: string, lang: string): number | undefined {
  const comma = usesDecimalComma(lang);
  const typed = comparable(text, 'en').replace(/^([-+]) /, '$1');
  const grouped = comma
    ? /^[-+]?[1-9]\d{0,2}([. ]\d{3})+(,\d+)?$/
    : /^[-+]?[1-9]\d{0,2}([, ]\d{3})+(\.\d+)?$/;
  const ungrouped = grouped.test(typed) ? typed.replace(comma ? /[. ]/g : /[, ]/g, '') : typed;
  const plain = comma ? ungrouped.replace(',', '.') : ungrouped;
  return /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/.test(plain) ? Number(plain) : undefined;
}
