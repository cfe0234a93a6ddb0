/** What a terminal takes for a colour, as in text that was copied from a log. */
const COLOUR_CODE = new RegExp(String.raw`\x1B\[[\d;:?]{0,40}[A-Za-z]`, 'g');

export function withoutColours(text: string): string {
  return text.replace(COLOUR_CODE, '');
}

/** One kind of line end and of space, and none of the code points that the readers use as marks. */
export function plainLines(text: string): string {
  return withoutColours(text)
    .replace(/\r\n?|[\u2028\u2029\v\f]/g, '\n')
    .replace(/[\u00A0\u202F]/g, ' ')
    .replace(/[\uFDD0-\uFDEF\uFEFF]|[^\P{Cc}\n\t]/gu, '');
}
