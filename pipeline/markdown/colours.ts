/** What a terminal takes for a colour, as in text that was copied from a log. */
const COLOUR_CODE = new RegExp(String.raw`\x1B\[[\d;:?]{0,40}[A-Za-z]`, 'g');

export function withoutColours(text: string): string {
  return text.replace(COLOUR_CODE, '');
}
