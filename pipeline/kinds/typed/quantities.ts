import type { NumberAnswer } from '../../../schemas/challenge.ts';
import { typedNumber, usesDecimalComma } from '../../../schemas/typed-text.ts';
import { MOST_DIGITS, PLUS_MINUS, readNumberAnswer } from './numbers.ts';

const QUANTITY =
  /^(\p{Sc}?) ?([-−–+]?[.,]?\p{Nd}(?:[\p{Nd}.,٫ ]*\p{Nd})?(?:e[-+]?\d{1,2})?) ?([\p{L}\p{Sc}°%‰][\p{L}°/·^²³¹⁻]*(?:(?<=\^)-?\d|(?<=[ms])[23])?)?$/u;
/** Times of day: 10.30 is not 10.3. */
const CLOCK = /^([ap]m|h|uhr)$/i;

function partsOf(text: string): { figure: string; unit: string } | undefined {
  const [, currency = '', figure, unit = ''] = QUANTITY.exec(text.trim()) ?? [];
  return figure === undefined || (currency && unit) ? undefined : { figure, unit: currency + unit };
}

/** Reads `9.8 ± 0.1 m/s²` and `200 g ± 5%`. A player may leave the unit out. */
export function readMeasurement(key: string, lang: string | undefined): NumberAnswer | undefined {
  const [size, margin, ...extra] = key.split(PLUS_MINUS).map(partsOf);
  if (!size || !margin || extra.length > 0) return undefined;
  const isShare = margin.unit === '%' && size.unit !== '%';
  const [unit, other] = new Set([size.unit, isShare ? '' : margin.unit].filter(Boolean));
  const number = readNumberAnswer(`${size.figure} ± ${margin.figure}${isShare ? '%' : ''}`, lang);
  if (other !== undefined || !number || 'code' in number) return undefined;
  return unit === undefined ? number : { ...number, unit };
}

/** The value of a text key such as `0.50`, `1,000 km` or `$5`, where it has only one. */
export function readQuantity(key: string, lang: string | undefined): NumberAnswer | undefined {
  if (PLUS_MINUS.test(key)) return readMeasurement(key, lang);
  const { figure = '', unit = '' } = partsOf(key) ?? {};
  const value = typedNumber(figure, lang ?? 'en');
  const isLabel = /^\D?0\d/.test(figure) || figure.replace(/\D/g, '').length > MOST_DIGITS;
  const isInDoubt = usesDecimalComma(lang ?? 'en') && /^\D?[1-9]\d{0,2}\.\d\d[1-9]$/.test(figure);
  const isTime = CLOCK.test(unit) && /\.\d\d$/.test(figure);
  if (value === undefined || !Number.isFinite(value) || isLabel || isInDoubt || isTime)
    return undefined;
  return { value: value + 0, tolerance: 0, text: figure, ...(unit && { unit, needsUnit: true }) };
}
