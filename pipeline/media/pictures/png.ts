import { bigEndian, Fields, fromLatin1, joined, UnfitMedia } from '../bytes.ts';
import { orientationOnly } from './exif.ts';
import type { Picture } from './picture.ts';

/** Pixels, transparency, colour and animation. */
const DRAWING =
  /IHDR|PLTE|IDAT|IEND|tRNS|gAMA|cHRM|sRGB|iCCP|cICP|mDCV|cLLI|sBIT|pHYs|bKGD|[af]cTL|fdAT/;
const ESSENTIAL = /IHDR|PLTE|IDAT/;

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit += 1) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

export function readPng(file: Fields): Picture {
  const kept = [file.slice(0, 8)];
  const names = new Set<string>();
  let isTurned = false;
  for (let at = 8; !names.has('IEND');) {
    const [size, name] = [file.bigEndian(at, 4), file.name(at + 4, 4)];
    const chunk = file.slice(at, size + 12);
    if (ESSENTIAL.test(name) && crcOf(chunk.subarray(4, -4)) !== file.bigEndian(at + 8 + size, 4))
      throw new UnfitMedia();
    if (DRAWING.test(name)) kept.push(chunk);
    const exif = name === 'eXIf' && orientationOnly(chunk.subarray(8, -4));
    if (exif) {
      const named = joined([fromLatin1(name), exif]);
      kept.push(bigEndian(exif.length, 4), named, bigEndian(crcOf(named), 4));
      isTurned = true;
    }
    names.add(name);
    at += chunk.length;
  }
  if (!file.has(12, 'IHDR') || !names.has('IDAT')) throw new UnfitMedia();
  return {
    format: 'png',
    bytes: joined(kept),
    width: file.bigEndian(16, 4),
    height: file.bigEndian(20, 4),
    isTurned,
    isAnimated: names.has('acTL'),
  };
}

/** Node has one, but this runs at the desk too. */
function crcOf(bytes: Uint8Array): number {
  let crc = -1;
  for (const byte of bytes) crc = (crc >>> 8) ^ (CRC_TABLE[(crc ^ byte) & 0xff] ?? 0);
  return ~crc >>> 0;
}
