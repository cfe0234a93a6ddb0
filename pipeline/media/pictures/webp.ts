import { Fields, UnfitMedia } from '../bytes.ts';
import { riffChunks, riffFile, type Part } from '../containers.ts';
import { orientationOnly } from './exif.ts';
import type { Picture } from './picture.ts';

const PIXELS = /VP8[ L]|ANMF/;
const DRAWING = /VP8[ LX]|ALPH|ANIM|ANMF|ICCP/;
const FLAG = { exif: 0x08, xmp: 0x04 };

export function readWebp(file: Fields): Picture {
  const chunks = riffChunks(file).flatMap(({ name, body }): Part[] => {
    const kept = name === 'EXIF' ? orientationOnly(body) : DRAWING.test(name) && body;
    return kept ? [{ name, body: kept }] : [];
  });
  const has = (name: string): boolean => chunks.some((chunk) => chunk.name === name);
  const [first] = chunks;
  if (!first || !chunks.some(({ name }) => PIXELS.test(name))) throw new UnfitMedia();
  if (first.name === 'VP8X') {
    const flags = ((first.body[0] ?? 0) & ~(FLAG.exif | FLAG.xmp)) | (has('EXIF') ? FLAG.exif : 0);
    first.body = first.body.map((byte, index) => (index === 0 ? flags : byte));
  }
  const [width, height] = sizeOf(first.name, new Fields(first.body));
  return {
    format: 'webp',
    bytes: riffFile('WEBP', chunks),
    width,
    height,
    isTurned: has('EXIF'),
    isAnimated: has('ANMF'),
    isLossless: has('VP8L'),
  };
}

function sizeOf(name: string, body: Fields): [width: number, height: number] {
  if (name === 'VP8X') return [body.littleEndian(4, 3) + 1, body.littleEndian(7, 3) + 1];
  if (name === 'VP8 ' && body.has(3, '\x9d\x01*'))
    return [body.littleEndian(6, 2) & 0x3fff, body.littleEndian(8, 2) & 0x3fff];
  if (name !== 'VP8L' || !body.has(0, '/')) throw new UnfitMedia();
  const both = body.littleEndian(1, 4);
  return [(both & 0x3fff) + 1, ((both >> 14) & 0x3fff) + 1];
}
