import { withCommas } from '../../diagnostics/limits.ts';
import { Fields, UnfitMedia } from '../bytes.ts';
import { readAvif } from './avif.ts';
import { readGif } from './gif.ts';
import { readJpeg } from './jpeg.ts';
import type { Picture } from './picture.ts';
import { readPng } from './png.ts';
import { readWebp } from './webp.ts';

const MOST_PIXELS = 120_000_000;

/** As a browser does, this goes by how a file starts and not by its name. */
const READERS: [start: RegExp, read: (file: Fields) => Picture][] = [
  [/^\xff\xd8\xff/, readJpeg],
  [/^\x89PNG\r\n/, readPng],
  [/^RIFF.{4}WEBP/s, readWebp],
  [/^GIF8[79]a/, readGif],
  [/^.{4}ftyp(.{4})*?avi[fs]/s, readAvif],
  [/^BM.{13}\0\0\0/s, readBmp],
];

export function readPicture(bytes: Uint8Array): Picture {
  const file = new Fields(bytes);
  const start = file.name(0, 48);
  const picture = READERS.find(([pattern]) => pattern.test(start))?.[1](file);
  if (!picture)
    throw new UnfitMedia(
      /^.{4}ftyp(hei|hev|mif)/s.test(start)
        ? 'is a HEIC photo, whatever its name says, and most browsers cannot show those.'
        : 'is not a picture that browsers can show, whatever its name says.',
      'Open the picture in an editor, and save it as JPEG or PNG.',
    );
  const { width, height } = picture;
  if (width * height === 0) throw new UnfitMedia();
  if (width * height > MOST_PIXELS)
    throw new UnfitMedia(
      `is ${withCommas(width)} × ${withCommas(height)} pixels, and the limit is ${MOST_PIXELS / 1e6} million.`,
      'Save a smaller version.',
      'limit',
    );
  return picture;
}

/** It has no place for metadata. */
function readBmp(file: Fields): Picture {
  const isEarliest = file.littleEndian(14, 4) === 12;
  const length = isEarliest ? 2 : 4;
  const side = (at: number): number => Math.abs(file.littleEndian(at, length) | 0);
  const [width, height] = [side(18), side(18 + length)];
  const isCompressed = !isEarliest && file.littleEndian(30, 4) % 3 !== 0;
  const bits = width * height * file.littleEndian(20 + 2 * length, 2);
  if (!isCompressed && file.littleEndian(10, 4) + bits / 8 > file.bytes.length)
    throw new UnfitMedia();
  return { format: 'bmp', bytes: file.bytes, width, height };
}
