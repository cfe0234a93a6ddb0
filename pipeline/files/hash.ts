import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** Names a file by its bytes. Lower case, because some file systems ignore case. */
export function fileHash(data: string | Uint8Array): string {
  return bytesToHex(sha256(typeof data === 'string' ? utf8ToBytes(data) : data)).slice(0, 12);
}

/** Letters and digits for an id. Saved progress depends on this never changing. */
export function shortHash(parts: readonly unknown[], length: number): string {
  const bytes = sha256(utf8ToBytes(JSON.stringify(parts))).subarray(0, length);
  return Array.from(bytes, (byte) => DIGITS.charAt(byte % DIGITS.length)).join('');
}
