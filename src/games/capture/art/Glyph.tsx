import type { JSX } from 'preact';
import { oval, star } from './shapes.tsx';

const PATHS = {
  sun: `${oval(12, 12, 4)}M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.5 1.5m11 11L19 19M5 19l1.5-1.5m11-11L19 5`,
  leaf: 'M6 18C2 9 10 4 20 4c0 10-5 18-14 14zM4 20l9-9',
  rain: 'M12 3c3 5 7 8 7 12a7 6.5 0 0 1-14 0c0-4 4-7 7-12z',
  explore: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14m6-12v14',
  party: `M12 12c4 0 8 9 3 9l-3-1-3 1c-5 0-1-9 3-9z${oval(4, 11, 1)}${oval(9, 5.5, 1.2)}${oval(15, 5.5, 1.2)}${oval(20, 11, 1)}`,
  guide: 'M12 6c-3-2-6-2-9-1v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1zv14',
  journey: `${oval(12, 9, 6)}M8.5 14L7 22l5-2.5 5 2.5-1.5-8`,
  grass: 'M4 20L3 9l6 6 3-11 3 11 6-6-1 11z',
  heart: 'M12 20C-3 11 6 0 12 8c6-8 15 3 0 12z',
  trainer: `${oval(12, 8, 4)}M4 21c0-9 16-9 16 0z`,
  gym: 'M3 9l9-6 9 6zM6 12v6m6-6v6m6-6v6M3 21h18',
  sign: 'M4 4h16v10H4zM12 14v7M8 9h8',
  arrow: 'M12 20V4M5 11l7-7 7 7',
  lock: 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4',
  pounce: star(12, 12, 10, 7),
};

export type GlyphName = keyof typeof PATHS;

/** An icon in the site's style. It always stands beside words that say the same. */
export function Glyph({ name }: { name: GlyphName }): JSX.Element {
  return (
    <svg class={`icon glyph-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
