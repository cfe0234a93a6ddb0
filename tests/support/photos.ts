import sharp from 'sharp';

export const SECRET = 'Jane-Doe-Elm-Street';
export const FORMATS = ['jpeg', 'png', 'webp', 'avif', 'gif'] as const;

/** Red on the left and blue on the right. */
export function drawing(width = 48, height = 32, alpha = 1) {
  const block = (wide: number, background: object) =>
    ({ create: { width: wide, height, channels: 4, background } }) as sharp.SharpOptions;
  return sharp(block(width, { r: 0, g: 0, b: 255, alpha })).composite([
    { input: block(width / 2, { r: 255, g: 0, b: 0, alpha: 1 }) as never, left: 0, top: 0 },
  ]);
}

/** As a phone writes it, with the owner, a position and which way is up. */
export async function tagged(picture: sharp.Sharp, format: string, orientation = 1) {
  const bytes = await sharp(await picture.png().toBuffer())
    .withMetadata({ orientation })
    .withExifMerge({ IFD0: { Make: SECRET }, IFD3: { GPSLatitude: '55/1 40/1 12/1' } })
    .withXmp(`<x:xmpmeta xmlns:x="adobe:ns:meta/">${SECRET}</x:xmpmeta>`)
    .toFormat(format as 'png', format === 'avif' ? { effort: 0 } : {})
    .toBuffer();
  return format === 'gif' ? withGifComment(bytes) : bytes;
}

export function withGifComment(gif: Buffer) {
  const comment = `!\xfe${String.fromCharCode(SECRET.length)}${SECRET}\0;`;
  return Buffer.concat([gif.subarray(0, -1), Buffer.from(comment, 'latin1')]);
}
