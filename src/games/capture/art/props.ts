import type { Scenery } from '../../../../schemas/capture-terms.ts';
import { oval, puffs, star, type Shape } from './shapes.tsx';

// What stands on a map. A tile is 40 wide, and each prop is drawn around its tile's middle.
// The colours named as variables come from the scenery's palette in styles/sceneries.css.

type Prop = readonly Shape[];

const SHADE: Shape = [oval(0, 15, 17, 6), '#0002', 'flat'];
const WOOD = '#b57a48';
const CROWN = 'var(--crown)';
const SHINE = 'var(--crown-shine)';
const TRUNK: Shape = ['M-4 2h8l1 14h-10z', '#96633c'];

const ROUND_TREE: Prop = [
  SHADE,
  TRUNK,
  [puffs(0, -9, 18, 8), CROWN],
  [puffs(-5, -15, 8, 6), SHINE, 'flat'],
];
const FRUIT_TREE: Prop = [
  ...ROUND_TREE,
  [oval(9, -12, 2.8) + oval(-9, -1, 2.8) + oval(5, 1, 2.8), '#ff7b6b', 'flat'],
];
const PINE: Prop = [
  SHADE,
  TRUNK,
  ['M0-33l13 17h-5l11 14h-5l7 11q-21 6-42 0l7-11h-5l11-14h-5z', CROWN],
  ['M0-31l10 13.5-6-1.5-4 4-4-4-6 1.5z', SHINE, 'flat'],
];
const PALM: Prop = [
  SHADE,
  ['M-5 16q-1-16 3-30h5q-2 15 2 30z', WOOD],
  [
    'M0-14q-13-3-20 10-4-18 14-17-9-6-12-5 11-11 19 2 8-13 19-3-7 1-12 6 17-1 13 17-8-13-21-10z',
    CROWN,
  ],
  [oval(-3, -11, 3.2) + oval(4, -11, 3.2), '#96633c'],
];
const CACTUS: Prop = [
  SHADE,
  [
    'M-6 16v-11q-11 0-11-11v-5a3.5 3.5 0 0 1 7 0q0 9 4 9v-18a6 6 0 0 1 12 0v12q4 0 4-8a3.5 3.5 0 0 1 7 0v4q0 11-11 11v17z',
    CROWN,
  ],
  [puffs(0, -26, 3, 5), '#ff8fa3', 'flat'],
];
const BUSH: Prop = [SHADE, [puffs(0, 0, 15, 7), CROWN], [puffs(-4, -5, 6, 5), SHINE, 'flat']];

export const ROCK: Prop = [
  SHADE,
  ['M-15 13l2-14 9-9 12 2 8 12-1 9q-15 4-30 0z', '#aaa9b8'],
  ['M-11 0l7.5-7.5 10 1.5-6 7z', '#d6d5e0', 'flat'],
];

export const TREES: Record<Scenery, Prop[]> = {
  meadow: [ROUND_TREE, ROUND_TREE, FRUIT_TREE],
  shore: [PALM, PALM, BUSH],
  forest: [ROUND_TREE, PINE, ROUND_TREE],
  dunes: [CACTUS, CACTUS, ROCK],
  peak: [PINE],
};

function flower(x: number, y: number, colour: string): Shape[] {
  return [
    [puffs(x, y, 3.4, 5), colour, 'flat'],
    [oval(x, y, 1.8), '#ffb92e', 'flat'],
  ];
}

export const FLOWERS: Prop = [
  ...flower(-9, -7, '#fff'),
  ...flower(9, -1, '#ff8fb1'),
  ...flower(-4, 10, '#b9a2ff'),
];

export const BLADES = 'l-3-13 7 6 3-12 4 12 6-7-2 14z';

export const SIGN: Prop = [
  SHADE,
  ['M-2.5 0h5v16h-5z', WOOD],
  ['M-14-15h28v18h-28z', '#e8bb7d'],
  ['M-8-9h16M-8-3h11'],
];

export const BRIDGE: Prop = [['M-20-21h40v42h-40z', '#dcaa6e'], ['M-20-10h40M-20 0h40M-20 10h40']];

export const GATE: Prop = [
  ['M-18-4h36v6h-36zM-18 7h36v6h-36z', '#fff3d6'],
  ['M-21-10h6v28h-6zM15-10h6v28h-6z', WOOD],
  [star(0, 4, 10), '#ffc94a'],
];

export const ARROW: Prop = [['M0-12l11 12h-6v10h-10v-10h-6z', '#fffc', 'flat']];

export const FLAG: Prop = [SHADE, ['M-6 16v-34'], ['M-6-18l24 8-24 8z', '#f2603f']];

export const REST_HOUSE: Prop = [
  [oval(0, 17, 62, 8), '#0002', 'flat'],
  ['M-50-22h100v40h-100z', '#fff6e0'],
  ['M26-68h13v20h-13z', '#c9b8a8'],
  ['M-44-58h88l15 38h-118z', '#f2706b'],
  ['M-48-46h96l2 5h-100zM-53-33h106l2 5h-110z', '#0001', 'flat'],
  [oval(0, -39, 14), '#fff'],
  ['M0-31c-15-9-7-20 0-12 7-8 15 3 0 12z', '#f2506b', 'flat'],
  ['M-11 18v-19a11 11 0 0 1 22 0v19z', WOOD],
  ['M-40-11h18v16h-18zM22-11h18v16h-18z', 'var(--window)'],
  ['M-31-11v16M31-11v16M5 5h1'],
];

export const GYM: Prop = [
  [oval(0, 17, 64, 8), '#0002', 'flat'],
  ['M0-88v-18'],
  ['M0-106l18 6-18 6z', '#f2603f'],
  ['M-36-54a36 34 0 0 1 72 0z', '#7a7ff0'],
  ['M-53-42h106v60h-106z', '#f3ecff'],
  ['M-58-56h116v16h-116z', '#5a5fd0'],
  ['M-47-40h10v52h-10zM37-40h10v52h-10zM-29-40h10v52h-10zM19-40h10v52h-10z', '#fff'],
  ['M-57 12h114v7h-114z', '#cfc8e6'],
  ['M-13 19v-28a13 13 0 0 1 26 0v28z', 'var(--window)'],
  ['M0-22v41'],
  [star(0, -56, 17), '#ffc94a'],
];
