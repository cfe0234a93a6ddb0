import type { NumberAnswer } from '../../../schemas/challenge.ts';
import { usesDecimalComma } from '../../../schemas/typed-text.ts';
import { quoted, type Problem } from '../../diagnostics/diagnostic.ts';

export const PLUS_MINUS = /±|\+\/?-/;
/** More digits than this do not survive as a number, and are better compared as text. */
export const MOST_DIGITS = 15;

/** Reads `1000`, `-0.5` or `9.8 ± 0.1`. Gives undefined for what is no number at all. */
export function readNumberAnswer(
  answer: string,
  lang: string | undefined,
): NumberAnswer | Problem | undefined {
  const [text = '', margin, ...extra] = answer.split(PLUS_MINUS).map((part) => part.trim());
  const value = readNumber(text, lang);
  if (value === undefined && /^-?\d[\d.,]* ?\p{L}*$/u.test(text) && /^\d/.test(margin ?? '')) {
    return {
      code: 'bad-number',
      cause: `${quoted(text)} has a tolerance, but is not a plain number.`,
      fix: 'Write two plain numbers and at most one unit, as in "9.8 ± 0.1 m/s²".',
    };
  }
  if (typeof value !== 'number') return value;
  if (margin === undefined) return { value, tolerance: 0, text };

  const size = readNumber(margin.replace(/\s*%$/, ''), lang);
  if (typeof size === 'object') return size;
  if (size === undefined || size < 0 || extra.length > 0) {
    return {
      code: 'bad-number',
      cause: `${quoted(margin)} is not a tolerance.`,
      fix: 'Follow ± with a number or a percentage, as in "9.8 ± 0.1" or "200 ± 5%".',
    };
  }
  return { value, tolerance: margin.endsWith('%') ? Math.abs(value * size) / 100 : size, text };
}

function readNumber(text: string, lang: string | undefined): number | Problem | undefined {
  const [, sign, digits] = /^([-−–+]?)([\d.,\s]*\d(?:e[-+]?\d{1,2})?)$/i.exec(text) ?? [];
  if (digits === undefined || /^0\d/.test(digits)) return undefined;
  if (digits.replace(/\D/g, '').replace(/^0+|0+$/g, '').length > MOST_DIGITS) return undefined;
  const comma = lang !== undefined && usesDecimalComma(lang);
  const [decimal, group] = comma ? [',', '.'] : ['.', ','];
  const signed = (plain: string): number => Number(plain) * (/[-−–]/.test(sign ?? '') ? -1 : 1) + 0;

  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(digits)) {
    // Nobody pads 3.142 with a zero, so in a declared language its decimal mark is believed.
    const isDecimal = lang !== undefined && digits.includes(decimal) && !digits.endsWith('0');
    if (!isDecimal) return twoReadings(text, decimal);
  }
  if (/^\d*(\.\d+)?(e.*)?$/i.test(digits) || (comma && /^\d*,\d+(e.*)?$/i.test(digits)))
    return signed(digits.replace(',', '.'));
  if (/^\d+,\d+$/.test(digits)) {
    return {
      code: 'ambiguous-number',
      cause: `${quoted(text)} has a decimal comma, but the bank's language uses a point.`,
      fix: `Write ${text.replace(',', '.')}, or set "lang:" in the front matter, or end the heading with {text}.`,
    };
  }
  const grouped = new RegExp(
    String.raw`^[1-9]\d{0,2}([${group}\s])\d{3}(\1\d{3})*([${decimal}]\d+)?$`,
  );
  return grouped.test(digits)
    ? signed(digits.replace(/\s/g, '').replaceAll(group, '').replace(',', '.'))
    : undefined;
}

function twoReadings(text: string, decimal: string): Problem {
  const asDecimal = text.replace(/[.,]/, decimal);
  const unmistakable = text.endsWith('0') ? asDecimal.replace(/[.,]?0{1,3}$/, '') : `${asDecimal}0`;
  return {
    code: 'ambiguous-number',
    cause: `${quoted(text)} could be a whole number or a decimal.`,
    fix: `Write ${text.replace(/[.,]/, '')} for the whole number, or ${unmistakable} for the decimal.`,
  };
}
