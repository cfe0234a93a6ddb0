import { DIRECTIONS, type Direction } from '../../../../schemas/capture-terms.ts';
import type { Scope, World } from '../../../../schemas/capture-world.ts';
import { LAYOUTS } from './layouts.ts';

export interface Spot {
  x: number;
  y: number;
}

/** Rows of the marks that layouts.ts explains. */
export type TileMap = string[];

export const TILES = {
  tree: '#',
  lawn: '.',
  path: '=',
  grass: '"',
  water: '~',
  bridge: 'H',
  rock: 'o',
  flowers: '*',
  sign: 'S',
  rest: 'R',
  gym: 'G',
  onward: '^',
  back: 'v',
} as const;

const OPEN: string[] = [TILES.lawn, TILES.path, TILES.grass, TILES.bridge, TILES.flowers];
const STEPS = { up: [0, -1], left: [-1, 0], right: [1, 0], down: [0, 1] } as const;

/** A scope's map depends only on its place on the way, and on what stands in it. */
export function mapOf({ scopes }: World, scope: Scope): TileMap {
  const position = scopes.indexOf(scope);
  const isMirrored = Math.floor(position / LAYOUTS.length) % 2 === 1;
  return (LAYOUTS[position % LAYOUTS.length] ?? '')
    .replace(/[gG]/g, (mark) => (scope.gym ? mark : TILES.flowers))
    .replace(/\d/g, (mark) => (Number(mark) <= scope.trainers.length ? mark : TILES.lawn))
    .replace(TILES.back, position > 0 ? TILES.back : TILES.tree)
    .trim()
    .split('\n')
    .map((row) => (isMirrored ? row.split('').reverse().join('') : row));
}

export function tileAt(map: TileMap, { x, y }: Spot): string {
  return map[y]?.[x] ?? TILES.tree;
}

export function isOpen(map: TileMap, spot: Spot): boolean {
  return OPEN.includes(tileAt(map, spot));
}

export function beside({ x, y }: Spot, direction: Direction): Spot {
  const [across, down] = STEPS[direction];
  return { x: x + across, y: y + down };
}

/** Every spot that has one of the marks, row by row. */
export function spotsOf(map: TileMap, marks: string): Spot[] {
  return map.flatMap((row, y) =>
    row.split('').flatMap((mark, x) => (marks.includes(mark) ? [{ x, y }] : [])),
  );
}

/** Where a player stands who has come by the way in, by the way on, or out of the rest house. */
export function arrival(map: TileMap, from: 'start' | 'onward' | 'rest'): Spot {
  const [door = { x: 0, y: 0 }] = spotsOf(map, from === 'rest' ? TILES.rest : TILES.onward);
  return from === 'start' ? { x: door.x, y: map.length - 2 } : beside(door, 'down');
}

/** The shortest walk to a spot, or as near as one can get. Its last step may bump into it. */
export function wayTo(map: TileMap, from: Spot, to: Spot): Direction[] {
  const distance = ({ x, y }: Spot): number => Math.abs(x - to.x) + Math.abs(y - to.y);
  const queue = [{ spot: from, way: [] as Direction[] }];
  const seen = new Set([`${from.x} ${from.y}`]);
  let nearest = { spot: from, way: [] as Direction[] };
  for (const { spot, way } of queue) {
    if (distance(spot) < distance(nearest.spot)) nearest = { spot, way };
    if (!isOpen(map, spot)) continue;
    for (const direction of DIRECTIONS) {
      const next = beside(spot, direction);
      const key = `${next.x} ${next.y}`;
      if (seen.has(key) || (!isOpen(map, next) && distance(next) > 0)) continue;
      seen.add(key);
      queue.push({ spot: next, way: [...way, direction] });
    }
  }
  return nearest.way;
}
