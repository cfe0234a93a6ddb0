import type { JSX } from 'preact';
import { cycle } from '../pick.ts';
import { draw, inked, oval, puffs, star } from './shapes.tsx';

const RIMS = [puffs(0, 0, 22, 10), star(0, 0, 27, 8, 0.78), star(0, 0, 27, 3, 1), oval(0, 0, 25)];
const COLOURS = ['#4fbf8b', '#6cbcf5', '#f9766b', '#b69cf2', '#ff9d4d'];

/** A gym's badge, which differs from its neighbours' in both shape and colour. */
export function Medal({ position, isWon }: { position: number; isWon: boolean }): JSX.Element {
  const colour = cycle(COLOURS, position);
  return (
    <span class={`portrait medal ${isWon ? 'painted' : 'outline'}`}>
      <svg viewBox="-36 -30 72 72" {...inked(2)}>
        {draw([
          ['M-14 14l-6 24 9-4 6 6 5-22 5 22 6-6 9 4-6-24z', colour],
          [cycle(RIMS, position), '#ffc94a'],
          [oval(0, 0, 16), colour],
          [star(0, 0, 11, 4 + (position % 3)), '#fff'],
        ])}
      </svg>
    </span>
  );
}
