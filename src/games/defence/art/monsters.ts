import type { MonsterKind } from '../rules/waves.ts';
import { block, INK, line, oval, patch, picture, shadow, shape } from './svg.ts';

// All of them face right.

function eye(x: number, y: number, size: number): string {
  return (
    shape(oval(x, y, size), '#fff') +
    patch(oval(x + size / 5, y + 1, size / 2), INK) +
    patch(oval(x + size / 2.6, y - size / 8, size / 6), '#fff')
  );
}

function grin(x: number, y: number, width: number): string {
  return (
    shape(`M${x} ${y}h${width}a${width / 2} ${width / 2.2} 0 0 1 ${-width} 0z`, '#7c2348') +
    patch(block(x + width / 2, y + 1, width / 4, width / 5, 1), '#fff')
  );
}

function feet(colour: string): string {
  return shape(oval(36, 86, 11, 6) + oval(65, 86, 11, 6), colour);
}

const blob =
  shadow(91, 32) +
  feet('#7a4fd0') +
  shape('M28 32l-4-19 17 10zM72 32l4-19-17 10z', '#ffe08a') +
  shape('M16 60c0-26 14-40 34-40s34 14 34 40c0 18-14 24-34 24s-34-6-34-24z', '#a679f2') +
  patch(oval(25, 62, 5, 3) + oval(77, 62, 4, 3), '#ff9fd0') +
  line('M27 40q3-9 11-12', '#d5bcff', 4) +
  eye(42, 48, 10) +
  eye(65, 48, 10) +
  grin(42, 65, 22);

const zoomer =
  shadow(91, 34) +
  line('M30 46L19 33', INK, 5) +
  shape(oval(11, 33, 8) + oval(21, 23, 8), '#ffd84d') +
  shape('M44 32l2-16 9 11 7-13 5 18z', '#e5484d') +
  shape('M16 74c0-30 16-46 40-46 22 0 34 20 36 40q0 8-8 8H20z', '#ff9838') +
  line('M28 58q3-14 14-20', '#ffd0a0', 4) +
  eye(58, 47, 9) +
  eye(77, 49, 8) +
  line('M60 63q9 7 19 0') +
  shape(oval(33, 80, 11) + oval(72, 81, 10), '#4d4668') +
  patch(oval(33, 80, 4) + oval(72, 81, 4), '#fff');

const mite =
  shadow(91, 26) +
  line('M40 36L31 16M60 36l9-20M40 78v11h-8M60 78v11h8', INK, 5) +
  shape(oval(30, 14, 7) + oval(70, 14, 7), '#ffd84d') +
  shape(
    'M50 26l9 5 10-1 4 9 9 6-2 10 2 10-9 6-4 9-10-1-9 5-9-5-10 1-4-9-9-6 2-10-2-10 9-6 4-9 10 1z',
    '#ff7eb6',
  ) +
  eye(53, 50, 14) +
  line('M44 70q9 6 18 0', INK, 4);

const snail =
  shadow(90, 42) +
  line('M74 48l-3-18M85 48l3-18', INK, 4) +
  shape('M4 86q8-12 24-12h36V56c0-18 31-18 31 0v12q0 19-20 19z', '#9be15d') +
  shape(oval(38, 52, 29), '#5aa9e6') +
  line('M38 54c6 0 7-9-1-10-12-1-15 18-1 21 20 3 25-27 3-31', '#d7efff', 5) +
  eye(70, 27, 8) +
  eye(88, 27, 8) +
  line('M75 61q7 7 14 0');

const king =
  shadow(93, 40) +
  shape('M22 42L5 86h90L78 42z', '#e5484d') +
  feet('#178f86') +
  shape('M13 62c0-26 15-38 37-38s37 12 37 38c0 18-15 23-37 23s-37-5-37-23z', '#35cdb8') +
  shape('M31 29L27 7l14 9 9-13 9 13 14-9-4 22q-19-6-38 0z', '#ffd23f') +
  patch(oval(50, 19, 3), '#e5484d') +
  patch(oval(23, 61, 5, 3) + oval(79, 61, 4, 3), '#ffa8b8') +
  eye(41, 47, 9) +
  eye(63, 47, 9) +
  grin(37, 62, 30);

export const MONSTER_ART: Record<MonsterKind, string> = {
  blob: picture(blob),
  zoomer: picture(zoomer),
  mite: picture(mite),
  snail: picture(snail),
  king: picture(king),
};

/** In squares of the board. */
export const MONSTER_SIZE: Record<MonsterKind, number> = {
  blob: 0.76,
  zoomer: 0.76,
  mite: 0.54,
  snail: 0.88,
  king: 1.3,
};
