import { withoutColours } from '../../../markdown/colours.ts';

/** One kind of line end and of space, and none of the code points that the readers use as marks. */
export function plainLines(text: string): string {
  return withoutColours(text)
    .replace(/\r\n?|[\u2028\u2029\v\f]/g, '\n')
    .replace(/[\u00A0\u202F]/g, ' ')
    .replace(/[\uFDD0-\uFDEF\uFEFF]|[^\P{Cc}\n\t]/gu, '');
}
