/** A file that cannot be published. The message ends a sentence that starts with the file's name. */
export class UnfitMedia extends Error {
  constructor(
    message = 'is damaged or cut short.',
    readonly fix = 'Copy the file in again, or open it in an editor and save a new copy.',
    readonly code = 'media-damaged',
  ) {
    super(message);
  }
}

/** Reads the fields of a binary file. To read past its end is to find it damaged. */
export class Fields {
  constructor(readonly bytes: Uint8Array) {}

  slice(at: number, length: number): Uint8Array {
    if (at < 0 || length < 0 || at + length > this.bytes.length) throw new UnfitMedia();
    return this.bytes.subarray(at, at + length);
  }

  bigEndian(at: number, length: number): number {
    return this.slice(at, length).reduce((sum, byte) => sum * 256 + byte, 0);
  }

  littleEndian(at: number, length: number): number {
    return this.slice(at, length).reduceRight((sum, byte) => sum * 256 + byte, 0);
  }

  /** As much of a name as there is. */
  name(at: number, length: number): string {
    return String.fromCharCode(...this.bytes.subarray(at, at + length));
  }

  has(at: number, name: string): boolean {
    return at >= 0 && this.name(at, name.length) === name;
  }
}

export function fromLatin1(text: string): Uint8Array {
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

export function toLatin1(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += 8192) text += new Fields(bytes).name(at, 8192);
  return text;
}

export function bigEndian(value: number, length: number): Uint8Array {
  return Uint8Array.from({ length }, (_, index) => value / 256 ** (length - 1 - index));
}

export function joined(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
