import {
  getBOMEncoding,
  legacyHookDecode,
  normalizeEncoding,
  TextDecoder,
} from '@exodus/bytes/encoding-browser.js';
import {
  FILE_START,
  quoted,
  type Place,
  type Problem,
  type Reporter,
} from '../diagnostics/diagnostic.ts';

export interface Decoding {
  /** What a file is in when it is neither UTF-8 nor marked as UTF-16. It is never guessed. */
  encoding?: string;
  /** How this caller's user names an encoding, such as "add --encoding windows-1252". */
  howToName: (example: string) => string;
}

/** What a decoder puts for bytes that it cannot read. */
const UNREAD = '\uFFFD';

export function isEncoding(name: string): boolean {
  return (normalizeEncoding(name) ?? 'replacement') !== 'replacement';
}

export function unknownEncoding(name: string): Problem {
  return {
    code: 'setting-value',
    cause: `There is no encoding called ${quoted(name)}.`,
    fix: 'Use a name such as windows-1252, windows-1250, windows-1251, macintosh or shift_jis.',
  };
}

export function decodeText(
  bytes: Uint8Array,
  report: Reporter,
  { encoding, howToName }: Decoding,
): string | undefined {
  const isSound = isUnicode(bytes);
  // An encoding is named for a whole folder or import, where newer files are in UTF-8.
  const text = legacyHookDecode(bytes, isSound ? 'utf-8' : encoding);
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
  const unread = isSound ? -1 : text.indexOf(UNREAD);
  if (unread < 0) return text;
  return refuse(
    placeAt(text, unread),
    `A letter here cannot be read as ${encoding ? `UTF-8 or ${encoding}` : 'UTF-8'}, so the file is in another encoding.`,
    `Save it again as UTF-8, or ${howToName('windows-1252')} if it is Western European. Others are macintosh (old Macs), windows-1250 (Polish, Czech), windows-1251 (Russian) and shift_jis (Japanese).`,
  );
}

function isUnicode(bytes: Uint8Array): boolean {
  try {
    return !new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true })
      .decode(bytes)
      .includes('\0');
  } catch {
    return false;
  }
}

function placeAt(text: string, offset: number): Place {
  const lines = text.slice(0, offset).split(/\r\n|[\r\n]/);
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}
