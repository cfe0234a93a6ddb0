import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { FILE_START, type Place, type Reporter } from '../diagnostics/diagnostic.ts';

export interface Decoding {
  /** What a file is in when it is neither UTF-8 nor marked as UTF-16. It is never guessed. */
  encoding?: string;
  /** How this caller's user names an encoding, such as "add --encoding windows-1252". */
  howToName: (example: string) => string;
}

/** What a decoder puts for bytes that it cannot read, and a zero, which no text holds. */
const UNREAD = /[\uFFFD\0]/;

export function isEncoding(name: string): boolean {
  return (normalizeEncoding(name) ?? 'replacement') !== 'replacement';
}

export function decodeText(
  bytes: Uint8Array,
  report: Reporter,
  { encoding, howToName }: Decoding,
): string | undefined {
  const unicode = legacyHookDecode(bytes);
  const text = encoding && UNREAD.test(unicode) ? legacyHookDecode(bytes, encoding) : unicode;
  const refuse = (place: Place, cause: string, fix: string): undefined => {
    report.error(place, { code: 'encoding', cause, fix });
    return undefined;
  };
  if (text.includes('\0') || text.startsWith('{\\rtf')) {
    return refuse(
      FILE_START,
      'This is not a plain text file, or it is UTF-16 without its mark.',
      'In a word processor or an editor, save it as plain text with the encoding UTF-8.',
    );
  }
  const unread = text.search(UNREAD);
  if (unread < 0) return text;
  return refuse(
    placeAt(text, unread),
    `A letter here cannot be read as ${encoding ? `UTF-8 or ${encoding}` : 'UTF-8'}, so the file is in another encoding, or was garbled before.`,
    `Save it again as UTF-8, or ${howToName('windows-1252')} if it is Western European. Others are macintosh (old Macs), windows-1250 (Polish, Czech), windows-1251 (Russian) and shift_jis (Japanese).`,
  );
}

function placeAt(text: string, offset: number): Place {
  const lines = text.slice(0, offset).split(/\r\n|[\r\n]/);
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}
