import type { JSX, SVGAttributes } from 'preact';

/** The outline of everything that lives. */
export const INK = '#33293f';

/** A path and its colour. It is outlined unless it is flat; without a colour it is only a line. */
export type Shape<Paint extends string = string> = readonly [
  d: string,
  paint?: Paint,
  flat?: 'flat',
];

/** The attributes of an outlined picture, whose meaning is given in words beside it. */
export function inked(width: number): SVGAttributes<SVGSVGElement> {
  const round = { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' } as const;
  return { 'aria-hidden': true, stroke: INK, 'stroke-width': width, ...round };
}

export function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
}

/** A ring of puffs, such as a cloud's or a flower's. */
export function puffs(x: number, y: number, radius: number, count: number): string {
  const point = (index: number): string => {
    const angle = (2 * Math.PI * (index + 0.5)) / count;
    return `${(x + radius * Math.sin(angle)).toFixed(1)} ${(y - radius * Math.cos(angle)).toFixed(1)}`;
  };
  const bulge = ((3.5 * radius) / count).toFixed(1);
  const arcs = Array.from(
    { length: count },
    (_, at) => `A${bulge} ${bulge} 0 0 1 ${point(at + 1)}`,
  );
  return `M${point(0)}${arcs.join('')}z`;
}

export function star(x: number, y: number, radius: number, points = 5, waist = 0.5): string {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const [angle, reach] = [(Math.PI * index) / points, index % 2 ? radius * waist : radius];
    return `${(x + reach * Math.sin(angle)).toFixed(1)} ${(y - reach * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join('L')}z`;
}

/** A paint is a key of `colours`, or else a colour itself. */
export function draw(
  shapes: readonly Shape[],
  colours: Partial<Record<string, string>> = {},
): JSX.Element[] {
  return shapes.map(([d, paint = 'none', flat], index) => (
    <path key={index} d={d} fill={colours[paint] ?? paint} stroke={flat && 'none'} />
  ));
}
