import type { Nature } from '../../../../schemas/capture-terms.ts';
import { INK, oval, puffs, star, type Shape } from './shapes.tsx';

// What creatures are made of. A body stands on y = 104 around x = 0. Every other part is drawn
// around the point where it joins, and a part that comes in pairs is drawn once, for the right.
// A seed picks by position, so changing the length or order of a list redraws every creature.

export type Part = readonly Shape[];
type Point = readonly [x: number, y: number];

export interface Body {
  head: string;
  /** Only where the head is not the whole body. */
  torso?: Part;
  crown: number;
  face: number;
  ear: Point;
  arm?: Point;
  tail?: Point;
  /** How far apart the feet are. A body without has its own way of getting about. */
  stance?: number;
}

const WHITE = '#fff';
const PINK = '#ff8fa3';
const GREEN = '#62c26b';
const GOLD = '#ffc94a';
const BONE = '#fff3d6';

export const PALETTES: Record<Nature, [coat: string, pale: string, trim: string][]> = {
  sun: [
    ['#ff9d4d', '#ffe7c2', '#e4572e'],
    ['#ffd24d', '#fff6d0', '#f08a24'],
    ['#f9766b', '#ffe0d1', '#ffc94a'],
    ['#ff9ec0', '#ffe8f0', '#d94f8a'],
    ['#d9905c', '#fbe3c4', '#9c5537'],
    ['#fff0d4', '#fffdf7', '#ff8552'],
  ],
  leaf: [
    ['#8fd460', '#effad0', '#3f9b57'],
    ['#4fbf8b', '#dcf7df', '#ffd24d'],
    ['#c9dd5a', '#fbfbd8', '#f2875c'],
    ['#a8e6c1', '#f5fff4', '#f58bb0'],
    ['#b39468', '#f3e6c8', '#6fbf54'],
    ['#6fa86a', '#e6f2c9', '#b98be0'],
  ],
  rain: [
    ['#6cbcf5', '#e2f4ff', '#3a73d4'],
    ['#5fd6d6', '#e2fcf8', '#ff9a8a'],
    ['#b69cf2', '#f0e9ff', '#7757cf'],
    ['#8092f0', '#e3e8ff', '#ffd96a'],
    ['#dcebf7', '#fff', '#62aee8'],
    ['#93aec4', '#ebf3f8', '#ef8fb8'],
  ],
};

export const BODIES: Body[] = [
  {
    head: oval(0, 72, 33, 32),
    crown: 40,
    face: 68,
    ear: [19, 48],
    arm: [30, 80],
    tail: [27, 90],
    stance: 15,
  },
  {
    head: 'M0 32c17 0 24 13 26 26 2 10 9 16 9 28 0 14-15 18-35 18s-35-4-35-18c0-12 7-18 9-28 2-13 9-26 26-26z',
    crown: 32,
    face: 58,
    ear: [14, 39],
    arm: [28, 75],
    tail: [30, 93],
    stance: 17,
  },
  {
    head: 'M-26 57a26 26 0 0 1 52 0v27c0 14-11 20-26 20s-26-6-26-20z',
    crown: 31,
    face: 56,
    ear: [15, 38],
    arm: [24, 76],
    tail: [22, 93],
    stance: 12,
  },
  {
    head: 'M-40 84c0-24 16-34 40-34s40 10 40 34c0 16-14 20-40 20s-40-4-40-20z',
    crown: 50,
    face: 74,
    ear: [22, 57],
    arm: [36, 84],
    tail: [31, 88],
    stance: 21,
  },
  {
    head: 'M0 31c12 10 33 23 33 47 0 18-15 26-33 26s-33-8-33-26c0-24 21-37 33-47z',
    crown: 34,
    face: 71,
    ear: [19, 52],
    arm: [30, 82],
    tail: [27, 92],
    stance: 14,
  },
  {
    head: 'M-14 42h28q17 0 17 17v28q0 17-17 17h-28q-17 0-17-17v-28q0-17 17-17z',
    crown: 42,
    face: 66,
    ear: [19, 46],
    arm: [29, 79],
    tail: [27, 92],
    stance: 16,
  },
  {
    head: puffs(0, 71, 30, 11),
    crown: 39,
    face: 69,
    ear: [19, 48],
    arm: [29, 80],
    tail: [26, 88],
    stance: 13,
  },
  {
    head: 'M-30 66a30 30 0 0 1 60 0v27q-1 12-12 4-9 11-18 0-9 11-18 0-11 8-12-4z',
    crown: 36,
    face: 63,
    ear: [18, 44],
    arm: [28, 75],
    tail: [26, 86],
  },
  {
    head: oval(0, 56, 32, 25),
    torso: [
      [oval(0, 87, 21, 17), 'coat'],
      [oval(0, 90, 12, 11), 'pale', 'flat'],
    ],
    crown: 31,
    face: 55,
    ear: [19, 38],
    arm: [18, 85],
    tail: [17, 94],
    stance: 11,
  },
  {
    head: oval(0, 62, 28, 24),
    torso: [
      ['M4 92v11a5 4 0 0 0 11 0v-11zM20 92v11a5 4 0 0 0 11 0v-11z', 'trim'],
      ['M-15 78c10-8 53-12 53 10v15a6 4 0 0 1-12 0v-5h-27v5a6 4 0 0 1-13 0z', 'coat'],
      [oval(24, 83, 5, 4) + oval(13, 90, 3), 'pale', 'flat'],
    ],
    crown: 38,
    face: 62,
    ear: [17, 45],
    tail: [33, 82],
  },
  {
    head: oval(0, 60, 27, 24),
    torso: [
      [oval(32, 96, 10), 'coat'],
      [oval(17, 93, 13), 'trim'],
      [oval(-2, 89, 17), 'coat'],
      [oval(-4, 93, 9, 8), 'pale', 'flat'],
    ],
    crown: 36,
    face: 60,
    ear: [16, 43],
    tail: [35, 94],
  },
  {
    head: 'M-25 62a25 25 0 0 1 50 0c0 18-12 20-12 29l28 6q6 9-6 9h-42c-20 0-8-20-18-44z',
    torso: [[oval(27, 78, 21), 'trim'], ['M29 80a4 4 0 1 0-4-5 8 8 0 0 0 8 13 12 12 0 0 0 4-21']],
    crown: 37,
    face: 61,
    ear: [14, 43],
  },
];

export const EARS: Part[] = [
  [
    [oval(5, -5, 11), 'coat'],
    [oval(5, -5, 5.5), 'pale', 'flat'],
  ],
  [
    ['M-11 0q5-15 17-21 9 12 4 28z', 'coat'],
    ['M-3-2q3-7 8-11 3 6 1 14z', 'trim', 'flat'],
  ],
  [
    ['M-9 2c-7-20 0-33 8-33s12 16 5 36z', 'coat'],
    ['M-4-2c-3-12 0-22 3-22s5 10 1 23z', PINK, 'flat'],
  ],
  [['M-4-3c14-8 28 4 27 21-1 9-11 8-15 0z', 'trim']],
  [['M-6 2q0-15 9-20'], [oval(5, -21, 5.5), 'trim']],
  [['M-8 0q10-4 9-19 14 11 5 26z', BONE]],
  [['M0 2q4-16 17-15-1 6-5 9 9-3 15 2-4 6-12 7 7 1 9 7-9 4-18-1z', 'trim']],
  [['M-7 1l2-13-6-8 4-3 5 6 4-9 5 2-4 11 9-2 1 5-11 4-2 9z', BONE]],
  [
    ['M-4 0q12-15 31-10-3 19-24 19z', 'coat'],
    ['M4 1q7-7 16-6-4 8-14 9z', 'pale', 'flat'],
  ],
  [[puffs(7, -4, 9, 6), 'trim']],
  [],
  [],
];

const FLAME: Part = [
  ['M-8 4c-9-10 0-15-1-22 4 1 6 4 7 6 2-4 4-8 3-13 11 8 16 20 7 29z', '#ff7a3d'],
  ['M-3 1c-4-6 3-8 4-13 5 5 6 9 3 13z', GOLD, 'flat'],
];
const TUFT: Part = [['M-9 5q-6-9-3-14 5 1 8 6 0-10 5-14 4 6 3 14 4-5 9-5 1 7-4 13z', 'trim']];

/** What grows on top tells a creature's nature. */
export const CRESTS: Record<Nature, Part[]> = {
  sun: [
    FLAME,
    TUFT,
    [['M0 2v-9'], [star(0, -14, 10), GOLD]],
    [['M-6 4l6-22 6 22z', GOLD], ['M-3-5l6-2']],
    [],
  ],
  leaf: [
    [
      ['M0 3v-11'],
      ['M0-7c-2-10-10-12-17-9 2 9 9 12 17 9zM0-8c1-11 9-14 18-12-1 10-9 14-18 12z', GREEN],
    ],
    [['M0 3v-7'], [puffs(0, -12, 7, 5), PINK], [oval(0, -12, 3.5), GOLD]],
    [
      ['M-5 4v-9h10v9z', BONE],
      ['M-16-4c0-20 32-20 32 0z', '#ef5f52'],
      [oval(-6, -10, 2.6) + oval(5, -12, 3), WHITE, 'flat'],
    ],
    [['M0 3c-13-9-6-22 7-25 7 11 4 21-7 25z', GREEN], ['M0 3l4-16']],
    [],
  ],
  rain: [
    [['M0-22c5 7 8 10 8 14a8 7 0 0 1-16 0c0-4 3-7 8-14z', '#8fdcff']],
    [['M-10 5q1-19 18-22-4 11 3 22z', 'trim']],
    [['M0 3c-2-14 2-22 10-22 6 0 8 4 8 8'], [oval(18, -6, 5.5), GOLD]],
    [['M0 3v-9c-3-8-12-9-14-2 5-2 10 0 14 9 4-9 9-11 14-9-2-7-11-6-14 2', '#8fdcff']],
    TUFT,
    [],
  ],
};

export const TAILS: Part[] = [
  [[puffs(7, -1, 7, 6), 'pale']],
  [['M-4 4c22 4 30-16 20-34-3 10-18 12-20 26z', 'trim']],
  [['M-4-4q9 0 11-6 2-10 12-11-2 8 0 12 5 2 7 8-9 3-14 0-6 7-16 6z', 'trim']],
  [['M-2 2c18 2 22-10 17-17-5-5-11 1-7 5']],
  [
    ['M-4 5c15 2 22-8 21-20l-7 1c0 7-5 10-14 9z', 'coat'],
    [star(14, -20, 9), GOLD],
  ],
  [['M-4 6c16 2 26-6 28-19-8 6-16 7-28 4z', 'coat']],
  [],
];

export const ARMS: Part[] = [
  [['M-3-5c8-1 14 4 13 10s-9 4-14 0z', 'coat']],
  [['M-3-2c5-4 7-13 13-11s2 14-11 20z', 'coat']],
  [['M-3-4q10-17 27-18 1 8-4 11 3 6-4 9 0 8-19 7z', 'pale']],
  [
    ['M-3 0c0-26 26-32 26-15 0 7-5 11-11 13 12 4 8 17-1 15-6-1-11-6-14-13z', 'trim'],
    [oval(13, -14, 4), 'pale', 'flat'],
  ],
  [['M-3-3q7-17 22-19 7 10 5 21-6-4-9 3-6-4-9 3z', 'trim']],
  [['M-3-7c10 1 18 9 20 19-9 1-16-2-21-7z', 'trim']],
];

export const FEET: Part[] = [
  [[oval(0, 0, 9, 5.5), 'coat']],
  [[oval(2, 0, 11, 5.5), 'trim']],
  [['M-8 4q0-9 8-9t8 9z', 'pale'], ['M-2 4v-3M3 4v-3']],
  [['M-3-5h6l7 9-6-1-4 2-4-2-5 1z', GOLD]],
];

/** Drawn around the middle of the face, and cut to the head. */
export const PATTERNS: Part[] = [
  [[oval(0, 33, 21, 18), 'pale', 'flat']],
  [[oval(-11, 1, 15) + oval(11, 1, 15) + oval(0, 12, 22, 13), 'pale', 'flat']],
  [
    [
      oval(-19, -18, 6) +
        oval(-5, -23, 3.5) +
        oval(21, -15, 5) +
        oval(27, 19, 6) +
        oval(-25, 22, 4.5),
      'trim',
      'flat',
    ],
  ],
  [
    [
      'M-4-45h8l-4 33zM-16-45h7l0 30zM16-45h-7l0 30zM-45 10l24 5-24 5zM45 10l-24 5 24 5z',
      'trim',
      'flat',
    ],
  ],
  [['M-45 6q22-6 34 1 11-9 22 0 12-7 34-1v50h-90z', 'pale', 'flat']],
  [['M-45-50h90v36q-8 7-15 0t-15 0-15 2-15-2-15 0-15 0z', 'trim', 'flat']],
  [[oval(14, -3, 13, 14) + oval(-18, 27, 12), 'pale', 'flat']],
  [
    [
      'M-45 20l11 6 11-6 12 6 11-6 11 6 12-6 11 6 11-6v8l-11 6-11-6-12 6-11-6-11 6-12-6-11 6-11-6z',
      'trim',
      'flat',
    ],
    [star(0, -16, 5), 'pale', 'flat'],
  ],
];

const BEAD: Part = [
  [oval(0, 0, 4.4, 5.4), INK, 'flat'],
  [oval(-1.2, -2, 1.8), WHITE, 'flat'],
];
export const SMILING_EYE: Part = [['M-5 2q5-8 10 0']];
export const DIZZY_EYE: Part = [['M-4-4l8 8M4-4l-8 8']];

export const EYES: Part[] = [
  BEAD,
  [
    [oval(0, -1, 7.5, 8), WHITE],
    [oval(-1, 0, 4.2, 4.6), INK, 'flat'],
    [oval(-2.2, -1.8, 1.6), WHITE, 'flat'],
  ],
  [
    [oval(0, -1, 6.5, 7.5), INK, 'flat'],
    [oval(-1.8, -3.6, 2.7) + oval(2.4, 2.4, 1.3), WHITE, 'flat'],
  ],
  [...BEAD, ['M3-3l4-3']],
  [...BEAD, ['M-4-10q4-3 8 0']],
  [
    ['M-6-2h12a6 7 0 0 1-12 0z', WHITE],
    ['M-4-2h7a3.5 4.4 0 0 1-7 0z', INK, 'flat'],
  ],
  [
    [oval(0, 0, 3.4), INK, 'flat'],
    [oval(-1, -1, 1.1), WHITE, 'flat'],
  ],
];

export const MOUTHS: Part[] = [
  [['M-5 0q5 6 10 0']],
  [['M-7 0q3.5 5 7 0 3.5 5 7 0'], [oval(0, -2, 2.6, 1.9), INK, 'flat']],
  [['M-6-1h12a6 8 0 0 1-12 0z', '#d9465f']],
  [['M-3.5 2v5h7v-5z', WHITE], ['M-7 0q7 4 14 0']],
  [['M-6-1q6-6 12 0l-6 8z', GOLD]],
  [
    [oval(0, 0, 7.5, 5.5), PINK],
    [oval(-2.5, 0, 1.2, 1.7) + oval(2.5, 0, 1.2, 1.7), INK, 'flat'],
  ],
  [['M2 3l2.5 4.5 2.5-6z', WHITE], ['M-9 0q9 6 18 0']],
  [['M-3 3v3a3.5 3.5 0 0 0 7 0v-3z', PINK], ['M-7 0q7 6 14 0']],
];

export const CHEEK: Part = [[oval(0, 0, 4.5, 3), '#ff6f8b66', 'flat']];
