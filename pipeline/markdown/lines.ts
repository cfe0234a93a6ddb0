import type { Place } from '../diagnostics/diagnostic.ts';
import { withoutColours } from './colours.ts';

/** Text that starts at a known place in its file. */
export interface Line extends Place {
  text: string;
}

export function splitLines(text: string): Line[] {
  return plainSpaces(text)
    .replace(/^\uFEFF/, '')
    .split(/\r\n|[\n\r\u2028\u2029\v\f]/)
    .map((line, index) => ({ text: withPlainStart(line), line: index + 1, column: 1 }));
}

/** A colour code would hide a heading. Others go only when the text is shown, as ids hold them. */
function withPlainStart(line: string): string {
  return line.startsWith('\x1B') ? withoutColours(line) : line;
}

/** Word processors put non-breaking spaces where Markdown needs plain ones. */
function plainSpaces(text: string): string {
  // Within a sentence one may be meant, as in "5 km" or before a French question mark.
  return text.replace(/[\u00A0\u202F]/g, (space, at: number) => {
    const around = text.slice(Math.max(0, at - 1), at + 2);
    return /^(?:[\d«]\s[\p{L}\p{N}]|[\p{L}\p{N}]\s[?!:;»])$/u.test(around) ? space : ' ';
  });
}

export function isBlank({ text }: Line): boolean {
  return text.trim() === '';
}

export function indentOf(text: string): number {
  const count = text.length - text.trimStart().length;
  return count === 0 ? 0 : text.slice(0, count).replaceAll('\t', '    ').length;
}

/** The line without its first `count` characters. */
export function after(line: Line, count: number): Line {
  return { text: line.text.slice(count), line: line.line, column: line.column + count };
}

export function trimmed(line: Line): Line {
  const rest = after(line, line.text.length - line.text.trimStart().length);
  rest.text = rest.text.trimEnd();
  return rest;
}

/** Removes up to `width` columns of indentation. */
export function dedent(line: Line, width: number): Line {
  let count = 0;
  for (let removed = 0; removed < width && /[ \t]/.test(line.text.charAt(count)); count += 1) {
    removed += line.text[count] === '\t' ? 4 : 1;
  }
  return after(line, count);
}

export function withoutBlankEnds<T extends Line>(lines: readonly T[]): T[] {
  const isFilled = (line: Line): boolean => !isBlank(line);
  return lines.slice(Math.max(0, lines.findIndex(isFilled)), lines.findLastIndex(isFilled) + 1);
}
