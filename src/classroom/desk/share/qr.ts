import { encode } from 'uqr';

export interface QrCode {
  size: number;
  /** The dark squares, as an SVG path. */
  path: string;
}

/** Scanners that are built on jsQR cannot read this size: their table for it has a wrong number. */
const MISREAD_VERSION = 23;

/** A screen gets no scratches, so the least error correction leaves the squares largest. */
export function qrCodeOf(text: string): QrCode {
  const options = { ecc: 'L', border: 4 } as const;
  const smallest = encode(text, options);
  const { size, data } =
    smallest.version === MISREAD_VERSION
      ? encode(text, { ...options, minVersion: MISREAD_VERSION + 1 })
      : smallest;
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return { size, path: squares.join('') };
}
