import { Fields, toLatin1, UnfitMedia } from '../bytes.ts';
import { boxesOf } from '../containers.ts';
import type { Picture } from './picture.ts';

/** The names by which Exif, XMP and descriptions are listed. */
const METADATA = /Exif|mime|udes|udta|uuid/;

/** Its parts point at each other by position, so nothing is cut out. */
export function readAvif({ bytes }: Fields): Picture {
  const boxes = boxesOf(bytes);
  const lists = boxes.filter(({ name }) => name === 'meta' || name === 'moov');
  const listed = lists.map(({ body }) => toLatin1(body)).join('');
  if (!boxes.some(({ name }) => name === 'mdat') && !listed.includes('idat'))
    throw new UnfitMedia();
  // Tiles and thumbnails have sizes too.
  let [width, height] = [0, 0];
  for (const { body } of lists) {
    for (const { index } of toLatin1(body).matchAll(/\0\0\0.ispe/gs)) {
      width = Math.max(width, new Fields(body).bigEndian(index + 12, 4));
      height = Math.max(height, new Fields(body).bigEndian(index + 16, 4));
    }
  }
  return {
    format: 'avif',
    bytes,
    width,
    height,
    isAnimated: boxes.some(({ name }) => name === 'moov'),
    hasMetadata:
      METADATA.test(listed) || boxes.some(({ name }) => !/ftyp|meta|moov|mdat|free/.test(name)),
  };
}
