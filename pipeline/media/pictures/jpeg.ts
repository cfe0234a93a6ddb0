import { bigEndian, Fields, fromLatin1, joined, UnfitMedia } from '../bytes.ts';
import { EXIF_MARK, orientationOnly } from './exif.ts';
import type { Picture } from './picture.ts';

const MARKER = { end: 0xd9, scan: 0xda, jfif: 0xe0, exif: 0xe1, icc: 0xe2, adobe: 0xee };
/** Baseline, extended and progressive: the frames that browsers draw. */
const FRAMES = [0xc0, 0xc1, 0xc2];
const TABLES = [0xc4, 0xdb, 0xdd];
const JFIF_UP_TO_THUMBNAIL = 12;

/** What follows the end is dropped too: a phone puts a film or a second photo there. */
export function readJpeg(file: Fields): Picture {
  const kept = [file.slice(0, 2)];
  const found = { width: 0, height: 0, isTurned: false, hasExif: false, hasScan: false };
  let at = nextMarker(file, 2);
  for (let marker; (marker = file.bigEndian(at + 1, 1)) !== MARKER.end;) {
    const body = new Fields(file.slice(at + 4, file.bigEndian(at + 2, 2) - 2));
    const end = at + 4 + body.bytes.length;
    const next = nextMarker(file, end);
    if (marker === MARKER.scan) {
      found.hasScan = true;
      kept.push(file.slice(at, next - at));
    } else if (FRAMES.includes(marker)) {
      [found.height, found.width] = [body.bigEndian(1, 2), body.bigEndian(3, 2)];
      kept.push(segment(marker, body.bytes));
    } else if (TABLES.includes(marker) || isColour(marker, body))
      kept.push(segment(marker, body.bytes));
    else if (marker === MARKER.jfif && body.has(0, 'JFIF\0'))
      kept.push(segment(marker, body.slice(0, JFIF_UP_TO_THUMBNAIL), new Uint8Array(2)));
    else if (marker === MARKER.exif && body.has(0, EXIF_MARK) && !found.hasExif) {
      const exif = orientationOnly(body.bytes);
      if (exif) kept.push(segment(marker, fromLatin1(EXIF_MARK), exif));
      [found.hasExif, found.isTurned] = [true, exif !== undefined];
    } else if (marker < MARKER.jfif) throw new UnfitMedia();
    at = next;
  }
  const { width, height, isTurned, hasScan } = found;
  if (!hasScan) throw new UnfitMedia();
  return { format: 'jpeg', bytes: joined([...kept, file.slice(at, 2)]), width, height, isTurned };
}

function isColour(marker: number, body: Fields): boolean {
  return (
    (marker === MARKER.icc && body.has(0, 'ICC_PROFILE\0')) ||
    (marker === MARKER.adobe && body.has(0, 'Adobe'))
  );
}

/** Passes over a scan's data, with its escaped bytes, padding and restart marks. */
function nextMarker({ bytes }: Fields, from: number): number {
  for (let at = bytes.indexOf(0xff, from); at >= 0; at = bytes.indexOf(0xff, at + 1)) {
    const next = bytes[at + 1] ?? 0;
    if (next !== 0 && next !== 0xff && (next < 0xd0 || next > 0xd7)) return at;
  }
  throw new UnfitMedia();
}

function segment(marker: number, ...parts: Uint8Array[]): Uint8Array {
  const body = joined(parts);
  return joined([Uint8Array.of(0xff, marker), bigEndian(body.length + 2, 2), body]);
}
