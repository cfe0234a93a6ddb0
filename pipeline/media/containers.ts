import { bigEndian, Fields, fromLatin1, joined, UnfitMedia } from './bytes.ts';

export interface Part {
  name: string;
  body: Uint8Array;
}

/** The chunks of a WebP or WAV file. A recorder that cannot go back leaves the sizes too large. */
export function riffChunks(file: Fields, { isStreamed = false } = {}): Part[] {
  const stated = 8 + file.littleEndian(4, 4);
  const end = isStreamed ? Math.min(stated, file.bytes.length) : stated;
  const chunks: Part[] = [];
  for (let at = 12; at + 8 <= end;) {
    const size = Math.min(file.littleEndian(at + 4, 4), isStreamed ? end - at - 8 : Infinity);
    chunks.push({ name: file.name(at, 4), body: file.slice(at + 8, size) });
    at += 8 + size + (size % 2);
  }
  return chunks;
}

export function riffFile(kind: string, chunks: Part[]): Uint8Array {
  const written = ({ name, body }: Part): Uint8Array[] => [
    fromLatin1(name),
    bigEndian(body.length, 4).reverse(),
    body,
    new Uint8Array(body.length % 2),
  ];
  return joined(
    written({ name: 'RIFF', body: joined([fromLatin1(kind), ...chunks.flatMap(written)]) }),
  );
}

/** The boxes of an AVIF or M4A file, or of one box. They are views of the same bytes. */
export function boxesOf(bytes: Uint8Array): (Part & { whole: Uint8Array })[] {
  const file = new Fields(bytes);
  const boxes = [];
  for (let at = 0; at + 8 <= bytes.length;) {
    const stated = file.bigEndian(at, 4);
    const head = stated === 1 ? 16 : 8;
    const size = stated === 1 ? file.bigEndian(at + 8, 8) : stated || bytes.length - at;
    if (size < head) throw new UnfitMedia();
    const whole = file.slice(at, size);
    boxes.push({ name: file.name(at + 4, 4), body: whole.subarray(head), whole });
    at += size;
  }
  return boxes;
}
