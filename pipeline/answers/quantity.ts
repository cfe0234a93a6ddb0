import { typedNumber } from '../../schemas/typed-text.ts';

const QUANTITY =
  /^(?<currency>\p{Sc}?) ?(?<amount>[-+]? ?\.?\d(?:[\d.,' /]*\d)?)(?:\^(?<power>-?\d+))?(?: ?[×x·*] ?10\^(?<tens>-?\d+))? ?(?<unit>(?:[%‰°\p{Sc}\p{L}].*)?)$/u;
const FRACTION = /^([-+]?) ?(?:(\d+) )?([\d.,]+) ?\/ ?([\d.,]+)$/;
const PARTS_IN = new Map([
  ['%', 100],
  ['‰', 1000],
]);
/** A double holds no more, and two long codes must not round to the same. */
const DIGITS = 15;

/** The same text for 0.5, 0.50, 1/2 and 50%, and for 0.5 kg and 1/2 kg. */
export function quantityOf(text: string, lang: string): string | undefined {
  const { currency = '', amount, power, tens, unit = '' } = QUANTITY.exec(text)?.groups ?? {};
  if (amount === undefined || amount.replace(/\D/g, '').length > DIGITS) return undefined;
  // A power binds closer than a sign or a fraction's bar.
  if (power !== undefined && /[-/]/.test(amount)) return undefined;
  const whole = PARTS_IN.get(unit);
  const value =
    (amountOf(amount, lang) ** Number(power ?? 1) * 10 ** Number(tens ?? 0)) / (whole ?? 1);
  if (!Number.isFinite(value)) return undefined;
  return `#${Number(value.toPrecision(DIGITS))}${currency}${whole ? '' : unit}`;
}

function amountOf(text: string, lang: string): number {
  const [, sign, units = '0', above, below] = FRACTION.exec(text) ?? [];
  if (above === undefined || below === undefined) return decimalOf(text, lang);
  const bottom = decimalOf(below, lang);
  return ((sign === '-' ? -1 : 1) * (Number(units) * bottom + decimalOf(above, lang))) / bottom;
}

/** "1,5" can only be one and a half, even in a table that does not name its language. */
function decimalOf(text: string, lang: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  return typedNumber(text, lang) ?? Number(text.replace(',', '.'));
}
