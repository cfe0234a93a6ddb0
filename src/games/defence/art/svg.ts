export const INK = '#33284a';

/** A picture's address. Every shape has the same soft outline unless it says otherwise. */
export function picture(shapes: string, viewBox = '0 0 100 100'): string {
  const [, , width = '', height = ''] = viewBox.split(' ');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" width="${width}" height="${height}" stroke="${INK}" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">${shapes}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export function shape(path: string, fill: string): string {
  return `<path d="${path}" fill="${fill}"/>`;
}

/** A shape with no outline. */
export function patch(path: string, fill: string): string {
  return `<path d="${path}" fill="${fill}" stroke="none"/>`;
}

export function line(path: string, colour = INK, width = 3): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
}

/** The path of an ellipse. */
export function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;
}

/** The path of a rectangle with round corners. */
export function block(x: number, y: number, width: number, height: number, round = 4): string {
  const [w, h, r] = [width - 2 * round, height - 2 * round, round];
  return `M${x + r} ${y}h${w}q${r} 0 ${r} ${r}v${h}q0 ${r} ${-r} ${r}h${-w}q${-r} 0 ${-r} ${-r}v${-h}q0 ${-r} ${r} ${-r}z`;
}

export function placed(x: number, y: number, shapes: string, scale = 1, turn = 0): string {
  return `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${scale})">${shapes}</g>`;
}

export const STAR = 'M0-10l3 6.2 7 .9-5.1 4.8 1.3 6.9L0 5.5l-6.2 3.3 1.3-6.9L-10-2.9l7-.9z';

export function shadow(y: number, across: number): string {
  return patch(oval(50, y, across, 6), '#0003');
}
