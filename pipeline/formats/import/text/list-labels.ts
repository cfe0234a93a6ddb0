import type { Tag } from '../../markup.ts';

const ROMAN_UNITS = ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];

/** Markdown counts only in digits, but options such as "I and III" name a list's items by their labels. */
export function labelOf(
  { type = '', style = '' }: Tag['attributes'],
  place: number,
): string | undefined {
  const [, size, system] = /(lower|upper)-(alpha|latin|roman)/.exec(style) ?? [];
  if ((!system && !/^[ai]$/i.test(type)) || place > 26) return undefined;
  const isRoman = system ? system === 'roman' : /i/i.test(type);
  const label = isRoman
    ? 'X'.repeat(Math.floor(place / 10)) + (ROMAN_UNITS[place % 10] ?? '')
    : String.fromCharCode('A'.charCodeAt(0) + place - 1);
  return (size ? size === 'lower' : /[ai]/.test(type)) ? label.toLowerCase() : label;
}
