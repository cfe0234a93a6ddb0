import { bigEndian, Fields, fromLatin1, joined, UnfitMedia } from './bytes.ts';
import { boxesOf, riffChunks, riffFile } from './containers.ts';
import { withoutOggComments } from './ogg.ts';

/** Drops titles, names, places and cover pictures, and copies the sound as it is. */
export function withoutTags(bytes: Uint8Array): Uint8Array {
  const file = new Fields(withoutOuterTags(bytes));
  if (file.has(0, 'RIFF') && file.has(8, 'WAVE')) return plainWav(file);
  if (file.has(0, 'fLaC')) return plainFlac(file);
  if (file.has(0, 'OggS')) return withoutOggComments(file);
  if (file.has(4, 'ftyp')) return blankMp4(Uint8Array.from(file.bytes));
  return file.bytes;
}

/** ID3, APE and Lyrics3 tags stand before or after an MP3, and some programs add them to any sound. */
function withoutOuterTags(bytes: Uint8Array): Uint8Array {
  let file = new Fields(bytes);
  while (file.has(0, 'ID3') && file.bytes.length >= 10) {
    const length = id3Length(file, 0);
    file = new Fields(file.slice(length, file.bytes.length - length));
  }
  // In these, such a tag is inside a part of the file, whose size counts it.
  if (file.has(0, 'RIFF') || file.has(4, 'ftyp')) return file.bytes;
  for (let length; (length = lastTagLength(file)) > 0;)
    file = new Fields(file.slice(0, file.bytes.length - length));
  return file.bytes;
}

function id3Length(file: Fields, header: number): number {
  const size = file.slice(header + 6, 4).reduce((sum, byte) => sum * 128 + byte, 0);
  return size + (file.bigEndian(header + 5, 1) & 0x10 ? 20 : 10);
}

function lastTagLength(file: Fields): number {
  const end = file.bytes.length;
  if (file.has(end - 32, 'APETAGEX'))
    return file.littleEndian(end - 20, 4) + (file.bigEndian(end - 9, 1) & 0x80 ? 32 : 0);
  if (file.has(end - 9, 'LYRICS200')) return Number(file.name(end - 15, 6)) + 15;
  if (file.has(end - 10, '3DI\x04')) return id3Length(file, end - 10);
  if (file.has(end - 128, 'TAG')) return file.has(end - 355, 'TAG+') ? 355 : 128;
  return 0;
}

function plainWav(file: Fields): Uint8Array {
  const chunks = riffChunks(file, { isStreamed: true });
  if (!chunks.some(({ name, body }) => name === 'data' && body.length > 0)) throw new UnfitMedia();
  return riffFile(
    'WAVE',
    chunks.filter(({ name }) => /fmt |fact|data/.test(name)),
  );
}

/** Keeps the stream's description and its seek table. */
function plainFlac(file: Fields): Uint8Array {
  const blocks: [type: number, body: Uint8Array][] = [];
  let at = 4;
  for (let isLast = false; !isLast;) {
    const head = file.bigEndian(at, 1);
    const body = file.slice(at + 4, file.bigEndian(at + 1, 3));
    if ([0, 3].includes(head & 0x7f)) blocks.push([head & 0x7f, body]);
    isLast = head >= 0x80;
    at += 4 + body.length;
  }
  const kept = blocks.flatMap(([type, body], index) => [
    Uint8Array.of(index === blocks.length - 1 ? type | 0x80 : type),
    bigEndian(body.length, 3),
    body,
  ]);
  return joined([file.slice(0, 4), ...kept, file.bytes.subarray(at)]);
}

/** Samples are found by position, so a box of tags becomes an empty one of the same size. */
function blankMp4(bytes: Uint8Array, depth = 0): Uint8Array {
  for (const { name, body, whole } of boxesOf(bytes)) {
    if (/udta|meta|uuid|free|skip/.test(name)) {
      whole.set(fromLatin1('free'), 4);
      body.fill(0);
    } else if (/mvhd|tkhd|mdhd/.test(name)) {
      // When it was recorded, and when it was changed.
      body.fill(0, 4, body[0] === 1 ? 20 : 12);
    } else if (name === ['moov', 'trak', 'mdia'][depth]) blankMp4(body, depth + 1);
  }
  return bytes;
}
