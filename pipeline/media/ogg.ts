import { bigEndian, Fields, joined, UnfitMedia } from './bytes.ts';

/** How a packet of comments starts in Vorbis, in Opus and, after its type and size, in FLAC. */
const COMMENTS = ['\x03vorbis', 'OpusTags'];
const FLAC = { start: '\x7fFLAC', comments: 4, picture: 6, padding: 1 };
const HEAD = 27;

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte << 24;
  for (let bit = 0; bit < 8; bit += 1) crc = (crc << 1) ^ (crc < 0 ? 0x04c11db7 : 0);
  return crc;
});

interface Page {
  /** Up to the sizes of its segments. */
  head: Uint8Array;
  segments: Uint8Array[];
}

/** Empties each packet of comments. Its pages stay, so no page needs a new number. */
export function withoutOggComments(file: Fields): Uint8Array {
  const written: Uint8Array[] = [];
  let [isFlac, isInPacket, isInComments] = [false, false, false];
  for (const { head, segments } of pagesOf(file)) {
    const kept = segments.map((segment) => {
      const packet = new Fields(segment);
      const empty = isInPacket ? undefined : emptied(packet, isFlac);
      if (!isInPacket) {
        isFlac ||= packet.has(0, FLAC.start);
        isInComments = empty !== undefined;
      }
      isInPacket = segment.length === 255;
      return empty ?? (isInComments ? new Uint8Array(segment.length) : segment);
    });
    const page = joined([head, Uint8Array.from(kept, ({ length }) => length), ...kept]);
    written.push(kept.some((segment, index) => segment !== segments[index]) ? sealed(page) : page);
  }
  return joined(written);
}

function* pagesOf(file: Fields): Generator<Page> {
  for (let at = 0; at < file.bytes.length;) {
    if (!file.has(at, 'OggS')) throw new UnfitMedia();
    const head = file.slice(at, HEAD);
    const sizes = file.slice(at + HEAD, file.bigEndian(at + HEAD - 1, 1));
    at += HEAD + sizes.length;
    yield { head, segments: Array.from(sizes, (size) => file.slice((at += size) - size, size)) };
  }
}

/** The first segment of a packet of comments, as long as before but with no maker and no comment. */
function emptied(packet: Fields, isFlac: boolean): Uint8Array | undefined {
  const empty = new Uint8Array(packet.bytes.length);
  const mark = COMMENTS.find((each) => packet.has(0, each));
  const [head = 0xff] = packet.bytes;
  if (mark) {
    empty.set(packet.slice(0, mark.length));
    // Vorbis ends its list with a set bit.
    return mark === COMMENTS[0] ? empty.fill(1, mark.length + 8, mark.length + 9) : empty;
  }
  if (!isFlac || ![FLAC.comments, FLAC.picture].includes(head & 0x7f)) return undefined;
  empty.set(packet.slice(0, 4));
  return (head & 0x7f) === FLAC.picture ? empty.fill((head & 0x80) | FLAC.padding, 0, 1) : empty;
}

function sealed(page: Uint8Array): Uint8Array {
  let crc = 0;
  for (const byte of page.fill(0, 22, 26)) crc = (crc << 8) ^ (CRC_TABLE[(crc >>> 24) ^ byte] ?? 0);
  page.set(bigEndian(crc >>> 0, 4).reverse(), 22);
  return page;
}
