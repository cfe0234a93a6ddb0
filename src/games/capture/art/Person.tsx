import type { JSX } from 'preact';
import type { Direction } from '../../../../schemas/capture-terms.ts';
import { seededRandom } from '../../../document/random.ts';
import { pick } from '../pick.ts';
import { draw, INK, inked, oval, puffs, type Shape } from './shapes.tsx';

const SKINS = ['#ffd9b8', '#f0b98a', '#c98b5c', '#96603e'];
const HAIRS = ['#4a3230', '#8a4b2a', '#e0a83c', '#d9633b', '#5a5470'];
const SHIRTS = ['#6a6fe6', '#dd5a8c', '#22a186', '#9a5fd6', '#2f92d6', '#e8813a'];

const FRINGE: Shape = ['M-12 17a12 12.5 0 0 1 24 0q-8-1-13-6-3 5-11 6z', 'hair'];
const HEADS: { behind: Shape[]; over: Shape[] }[] = [
  { behind: [[puffs(0, 14, 12, 9), 'hair']], over: [FRINGE] },
  { behind: [[oval(-13, 21, 4, 6) + oval(13, 21, 4, 6), 'hair']], over: [FRINGE] },
  { behind: [[oval(0, 4, 5), 'hair']], over: [FRINGE] },
  { behind: [], over: [FRINGE, ['M-12 13a12 10 0 0 1 24 0h6q0 3-6 2z', 'shirt']] },
];
const EXPLORER = {
  behind: [],
  over: [
    [oval(0, 12, 17, 4.5), '#ffd96a'],
    ['M-10 11c0-14 20-14 20 0q-10 4-20 0z', '#ffd96a'],
    ['M-9.5 8q9.5 3 19 0l.5 3q-10 4-20 0z', '#e4572e', 'flat'],
  ] satisfies Shape[],
};
const EXPLORER_COLOURS = { skin: '#e8ad7e', hair: '#4a3230', shirt: '#f2603f' };
const PACK: Shape[] = [['M-7 29h14v9q0 3-3 3h-8q-3 0-3-3z', '#3f8fd6'], ['M-7 34h14']];

interface Props {
  /** Decides a trainer's looks. The player has none. */
  name?: string;
  facing?: Direction;
}

export function Person({ name, facing = 'down' }: Props): JSX.Element {
  const random = seededRandom('person', name ?? '');
  const colours = name
    ? { skin: pick(SKINS, random), hair: pick(HAIRS, random), shirt: pick(SHIRTS, random) }
    : EXPLORER_COLOURS;
  const { behind, over } = name ? pick(HEADS, random) : EXPLORER;
  const turn = { left: -4, right: 4, up: 0, down: 0 }[facing];
  const face: Shape[] = [
    [oval(turn - 4.5, 20.5, 1.6, 2.1) + oval(turn + 4.5, 20.5, 1.6, 2.1), INK, 'flat'],
    [`M${turn - 2} 24.5q2 2 4 0`],
  ];
  const figure: Shape[] = [
    [oval(0, 46, 12, 3.5), '#0003', 'flat'],
    ...behind,
    ['M-7 39v5a3 2.5 0 0 0 6 0v-5zM1 39v5a3 2.5 0 0 0 6 0v-5z', '#4b4f78'],
    [oval(-10, 36, 2.8) + oval(10, 36, 2.8), 'skin'],
    ['M-8 40v-7q0-6 8-6t8 6v7z', 'shirt'],
    [oval(0, 18, 12, 11.5), facing === 'up' ? 'hair' : 'skin'],
    ...(facing === 'up' ? PACK : face),
    ...over,
  ];
  return (
    <svg class="person" viewBox="-25 -2 50 52" {...inked(1.5)}>
      {draw(figure, colours)}
    </svg>
  );
}
