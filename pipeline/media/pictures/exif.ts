import { Fields, fromLatin1 } from '../bytes.ts';

export const EXIF_MARK = 'Exif\0\0';
const ORIENTATION_TAG = 0x112;

/** A new Exif block that says only which way is up, or none if the picture is stored upright. */
export function orientationOnly(exif: Uint8Array): Uint8Array | undefined {
  const orientation = orientationOf(exif);
  if (orientation < 2 || orientation > 8) return undefined;
  const tag = `\x01\x12\0\x03\0\0\0\x01\0${String.fromCharCode(orientation)}\0\0`;
  return fromLatin1(`MM\0*\0\0\0\x08\0\x01${tag}\0\0\0\0`);
}

function orientationOf(exif: Uint8Array): number {
  const block = new Fields(exif.subarray(new Fields(exif).has(0, EXIF_MARK) ? 6 : 0));
  const read = (at: number, length: number): number =>
    block.has(0, 'II') ? block.littleEndian(at, length) : block.bigEndian(at, length);
  try {
    const list = read(4, 4);
    for (let index = 0; index < read(list, 2); index += 1) {
      const entry = list + 2 + index * 12;
      if (read(entry, 2) === ORIENTATION_TAG)
        return read(entry + 8, read(entry + 2, 2) === 3 ? 2 : 4);
    }
  } catch {
    // Browsers too show a picture with damaged tags as it is stored.
  }
  return 1;
}
