import type { Tower, TowerKind } from '../../../../schemas/defence.ts';
import { block, line, oval, patch, picture, placed, shadow, shape, STAR } from './svg.ts';

/** Wood, then silver, then gold. The stars say the same without colour. */
const PLINTHS = ['#e0a868', '#cfd9ea', '#ffcf3f'];

/** Where the cannon's barrel turns, within its tower's picture. */
export const PIVOT = { x: 50, y: 38 };

function plinth(rank: number): string {
  const stars = Array.from({ length: rank + 1 }, (_, index) =>
    placed(50 + (index - rank / 2) * 19, 82, patch(STAR, '#5b3d1e'), 0.7),
  );
  return shadow(92, 42) + shape(block(13, 71, 74, 21, 6), PLINTHS[rank] ?? '') + stars.join('');
}

function cannonBase(rank: number): string {
  const pennant = line('M24 44V10') + shape('M24 10L5 17l19 7z', rank > 1 ? '#ffcf3f' : '#e5484d');
  return (
    (rank > 0 ? pennant : '') +
    shape('M22 72V38h11v8h34v-8h11v34z', '#4b8df0') +
    line('M25 59h50M40 60v9M60 60v9', '#2f66c4', 2.5)
  );
}

/** Points right, from the origin. */
function barrel(rank: number): string {
  const half = 8 + 1.5 * rank;
  return (
    shape(block(0, -half, 33, 2 * half), '#5d5680') +
    shape(block(29, -half - 3, 10, 2 * half + 6, 3), PLINTHS[rank] ?? '') +
    shape(oval(0, 0, 15), '#e5484d') +
    patch(oval(-4, -5, 4), '#ffb3b3')
  );
}

function popcorn(rank: number): string {
  const puffs = [
    [50, 10],
    [36, 17],
    [64, 17],
    [50, 22],
    [31, 31],
    [69, 31],
    [43, 31],
    [58, 31],
  ] as const;
  return (
    puffs
      .slice([3, 1, 0][rank])
      .map(([x, y]) => shape(oval(x, y + 1, 9), '#fff3c4'))
      .join('') +
    patch('M22 36h56l-8 36H30z', '#fff') +
    patch('M22 36h11l5 36h-8zM44 36h12l-2 36h-8zM67 36h11l-8 36h-8z', '#e5484d') +
    shape('M22 36h56l-8 36H30z', 'none') +
    shape(oval(50, 54, 8), '#ffcf3f')
  );
}

function waterBalloon(x: number, y: number, colour: string): string {
  return placed(
    x,
    y,
    shape('M0-12l-4-6h8z', colour) + shape(oval(0, 0, 13), colour) + line('M-7-2q1-5 6-6', '#fffc'),
  );
}

function bucket(rank: number): string {
  const balloons = [
    waterBalloon(50, 21, '#ff7eb6'),
    waterBalloon(65, 34, '#b48cff'),
    waterBalloon(rank > 0 ? 37 : 50, 33, '#45c8f5'),
  ];
  return (
    balloons.slice(2 - rank).join('') +
    shape('M24 44h52l-6 28H30z', '#3fbf6f') +
    shape(block(20, 40, 60, 9), '#7fe0a0') +
    patch('M50 52c9 10 6 16 0 16s-9-6 0-16z', '#e3f8ff')
  );
}

const BODIES: Record<TowerKind, (rank: number) => string> = {
  marble: cannonBase,
  popcorn,
  balloon: bucket,
};

/** A cannon comes without its barrel, which the battle turns. */
export function towerBodyArt({ kind, rank }: Tower): string {
  return picture(plinth(rank) + BODIES[kind](rank));
}

export function barrelArt(rank: number): string {
  return picture(placed(50, 50, barrel(rank)));
}

export function towerArt({ kind, rank }: Tower): string {
  const top = kind === 'marble' ? placed(PIVOT.x, PIVOT.y, barrel(rank), 1, -30) : '';
  return picture(plinth(rank) + BODIES[kind](rank) + top);
}

export const SHOT_ART: Record<TowerKind, string> = {
  marble: picture(
    placed(50, 50, shape(oval(0, 0, 11), '#4b8df0') + line('M-6 3q6 0 10-8', '#fff'), 2),
  ),
  popcorn: picture(
    placed(50, 50, shape('M-6 2a6 6 0 1 1 3-9 6 6 0 1 1 9 7 6 6 0 1 1-12 2z', '#fff3c4'), 1.9),
  ),
  balloon: picture(placed(50, 54, waterBalloon(0, 0, '#45c8f5'), 2.3)),
};
