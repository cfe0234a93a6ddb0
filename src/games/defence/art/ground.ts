import type { MapName } from '../../../../schemas/defence.ts';
import { seededRandom } from '../../../document/random.ts';
import { BOARD, distance, lengthOf, MAPS, pointAt, type Point } from '../rules/maps.ts';
import { block, line, oval, patch, picture, placed, shape, STAR } from './svg.ts';

// A square of the board is 100 wide here. Toys are drawn about their own middle.

interface Scenery {
  /** One square of the floor. */
  floor: (column: number, row: number) => string;
  path: { edge: string; middle: string; marks: (route: string) => string };
  toys: string[];
}

const SQUARE = 'M-51-51h102v102H-51z';

const tree =
  patch(oval(0, 30, 22, 6), '#0002') +
  shape(block(-5, 12, 10, 18, 2), '#a9713f') +
  shape('M0-34l17 24h-8l15 24h-48l15-24h-8z', '#1f9d61');
const flowers = [
  [-14, 8, '#fff'],
  [14, -8, '#ffb3d1'],
] as const;
const daisies = flowers
  .map(([x, y, colour]) =>
    placed(
      x,
      y,
      patch(oval(-7, 0, 6) + oval(7, 0, 6) + oval(0, -7, 6) + oval(0, 7, 6), colour) +
        patch(oval(0, 0, 4.5), '#ffc53d'),
    ),
  )
  .join('');
const brick =
  shape(block(-18, -17, 13, 10, 2) + block(5, -17, 13, 10, 2), '#ff8080') +
  shape(block(-25, -10, 50, 26), '#f2545b');
const die =
  shape(block(-19, -19, 38, 38, 8), '#fff') +
  patch(oval(-9, -9, 4) + oval(0, 0, 4) + oval(9, 9, 4), '#33284a');
const crayon = placed(
  0,
  0,
  shape('M18-7l14 7-14 7z', '#9cc4ff') +
    shape(block(-30, -7, 48, 14, 2), '#4b8df0') +
    line('M-20-6v12M8-6v12'),
  1,
  -30,
);
const ball =
  shape(oval(0, 0, 22), '#fff') +
  shape('M0-22c-16 10-16 34 0 44a22 22 0 0 1 0-44z', '#f2545b') +
  shape('M0-22c16 10 16 34 0 44a22 22 0 0 0 0-44z', '#4b8df0');
const spade = placed(
  0,
  0,
  shape(block(-4, -32, 8, 36, 3) + block(-11, -36, 22, 9), '#4b8df0') +
    shape('M-14 0h28v16q-14 26-28 0z', '#4b8df0'),
  1,
  35,
);
const seashell =
  shape('M0 18L-22-4q22-30 44 0z', '#ffd0dc') +
  line('M0 16V-16M0 16l-11-28M0 16l11-28', '#d9849c', 2);
const starfish = placed(0, 0, `<g stroke-width="1.3">${shape(STAR, '#ff8a4d')}</g>`, 2.3);
const ripples = line('M-26-6q9-9 18 0t18 0M-12 12q9-9 18 0t18 0', '#dcb56a', 4);
const button =
  shape(oval(0, 0, 18), '#ffd65a') +
  patch(oval(-5, -5, 2.5) + oval(5, -5, 2.5) + oval(-5, 5, 2.5) + oval(5, 5, 2.5), '#8a6414');
const moon = shape('M6-24a24 24 0 1 0 18 34A22 22 0 0 1 6-24z', '#fff0b3');
const sock =
  shape('M-6-26h22V8l-22 17c-14 6-22-10-10-17l10-8z', '#ff9fc4') +
  line('M-3-17h16M-3-8h16', '#fff', 4);
const twinkles =
  placed(-12, 8, patch(STAR, '#fff9'), 1.2) + placed(16, -12, patch(STAR, '#fff9'), 0.8);
const PATCHES = ['#8d97ec', '#a6a0f0', '#7fb0ee', '#b99be6'];

const SCENERY: Record<MapName, Scenery> = {
  rug: {
    floor: (column, row) => patch(SQUARE, (column + row) % 2 ? '#84d077' : '#7bc86f'),
    // A wooden railway, with its two grooves.
    path: {
      edge: '#b07a42',
      middle: '#f3cf95',
      marks: (route) => line(route, '#d9a968', 38) + line(route, '#f3cf95', 26),
    },
    toys: [tree, daisies, brick, tree, daisies, die, tree, crayon],
  },
  sandpit: {
    floor: () =>
      patch(SQUARE, '#f6dc9c') +
      patch(oval(-30, 22, 2) + oval(18, -31, 2.5) + oval(34, 30, 1.5), '#dfbb70'),
    path: {
      edge: '#b3854a',
      middle: '#d6aa66',
      marks: (route) => dashed(route, '#c39552', 34, '5 20'),
    },
    toys: [ripples, starfish, spade, ripples, seashell, ball],
  },
  quilt: {
    floor: (column, row) =>
      patch(SQUARE, PATCHES[(column + 2 * row + (row >> 1)) % PATCHES.length] ?? '') +
      dashed(block(-43, -43, 86, 86), '#fff5', 2, '7 7'),
    path: {
      edge: '#d9738f',
      middle: '#fff1dc',
      marks: (route) => dashed(route, '#ffd3da', 58, '20 24'),
    },
    toys: [twinkles, moon, button, twinkles, sock, ball],
  },
};

function dashed(path: string, colour: string, width: number, dashes: string): string {
  return `<g stroke-dasharray="${dashes}" stroke-linecap="butt">${line(path, colour, width)}</g>`;
}

function draw(name: MapName): string {
  const { path, pads } = MAPS[name];
  const { floor, path: paving, toys } = SCENERY[name];
  const random = seededRandom(name);
  const squares = Array.from({ length: BOARD.columns * BOARD.rows }, (_, index): Point => [
    index % BOARD.columns,
    Math.floor(index / BOARD.columns),
  ]);
  const taken = [
    ...pads,
    ...Array.from({ length: lengthOf(path) + 1 }, (_, step) => pointAt(path, step)),
  ];
  const route = `M${path.map(([x, y]) => `${x * 100} ${y * 100}`).join('L')}`;
  const scattered = squares
    .filter((square) => taken.every((each) => distance(each, square) > 0.5) && random() < 0.62)
    .map(([x, y], index) =>
      placed(
        x * 100 + random() * 20 - 10,
        y * 100 + random() * 20 - 10,
        toys[index % toys.length] ?? '',
        1,
        random() * 20 - 10,
      ),
    );
  return picture(
    squares.map(([x, y]) => placed(x * 100, y * 100, floor(x, y))).join('') +
      placed(0, 7, line(route, '#0002', 74)) +
      line(route, paving.edge, 72) +
      line(route, paving.middle, 62) +
      paving.marks(route) +
      `<g stroke="#33284a99" stroke-width="2.5">${scattered.join('')}</g>`,
    `-50 -50 ${BOARD.columns * 100} ${BOARD.rows * 100}`,
  );
}

export const GROUND_ART: Record<MapName, string> = {
  rug: draw('rug'),
  sandpit: draw('sandpit'),
  quilt: draw('quilt'),
};
