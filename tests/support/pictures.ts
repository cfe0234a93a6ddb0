/** A real picture of one pixel, whose bytes differ for each shade from 0 to 255. */
export function pixel(shade = 0) {
  const gif = Buffer.from('R0lGODlhAQABAIAAAAAAAP///ywAAAAAAQABAAACAkQBADs=', 'base64');
  return gif.fill(shade, 13, 16);
}

/** A black BMP of three bytes a pixel, for a test that needs a heavy picture. */
export function bitmap(width: number, height: number) {
  const bmp = Buffer.alloc(54 + Math.ceil((width * 3) / 4) * 4 * height);
  bmp.write('BM');
  for (const [index, value] of [bmp.length, 0, 54, 40, width, height, 0x180001].entries())
    bmp.writeUInt32LE(value, 2 + 4 * index);
  return bmp;
}
