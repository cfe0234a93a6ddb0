import { joined, UnfitMedia, type Fields } from '../bytes.ts';
import type { Picture } from './picture.ts';

const BLOCK = { extension: 0x21, frame: 0x2c, end: 0x3b };
/** A frame's timing and transparency, how often to loop, and a colour profile. */
const DRAWING = ['\xf9', '\xff\x0bNETSCAPE2.0', '\xff\x0bANIMEXTS1.0', '\xff\x0bICCRGBG1012'];

export function readGif(file: Fields): Picture {
  let at = 13 + paletteLength(file.bigEndian(10, 1));
  const kept = [file.slice(0, at)];
  let frames = 0;
  for (let block; (block = file.bigEndian(at, 1)) !== BLOCK.end;) {
    const start = at;
    if (block === BLOCK.frame) {
      frames += 1;
      at += 11 + paletteLength(file.bigEndian(at + 9, 1));
    } else if (block === BLOCK.extension) at += 2;
    else throw new UnfitMedia();
    for (let size = -1; size !== 0; at += 1 + size) size = file.bigEndian(at, 1);
    if (block === BLOCK.frame || DRAWING.some((name) => file.has(start + 1, name)))
      kept.push(file.slice(start, at - start));
  }
  if (frames === 0) throw new UnfitMedia();
  return {
    format: 'gif',
    bytes: joined([...kept, file.slice(at, 1)]),
    width: file.littleEndian(6, 2),
    height: file.littleEndian(8, 2),
    isAnimated: frames > 1,
  };
}

function paletteLength(flags: number): number {
  return flags & 0x80 ? 3 * 2 ** ((flags & 7) + 1) : 0;
}
