import jsQR from 'jsqr';
import { expect, test } from 'vitest';
import { qrCodeOf } from '../../src/classroom/desk/share/qr.ts';
import { FROZEN } from './reading.ts';

const SCALE = 3;

test('a link of any length that the desk draws is read back from its QR code', () => {
  for (let length = 100; length <= 1800; length += 50) {
    const link = 'https://school.example/shared/'.padEnd(length, FROZEN.links[1].fragment);
    const { size, path } = qrCodeOf(link);
    const width = size * SCALE;
    const pixels = new Uint8ClampedArray(width * width * 4).fill(255);
    for (const [, x, y] of path.matchAll(/M(\d+) (\d+)/g))
      for (let row = 0; row < SCALE; row += 1) {
        const start = ((Number(y) * SCALE + row) * width + Number(x) * SCALE) * 4;
        pixels.fill(0, start, start + SCALE * 4);
      }
    expect(jsQR(pixels, width, width)?.data, `${length} characters`).toBe(link);
  }
});
