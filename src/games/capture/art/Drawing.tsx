import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Species } from '../../../../schemas/capture-world.ts';
import { CHEEK, DIZZY_EYE, SMILING_EYE, type Part } from './anatomy.ts';
import { genesOf } from './genes.ts';
import { draw, inked } from './shapes.tsx';

export type Mood = 'calm' | 'happy' | 'dizzy';

interface Props {
  species: Pick<Species, 'look' | 'nature'>;
  mood?: Mood;
}

// Preact's `useId` would weigh on the script that every page shares.
let drawings = 0;

/** A creature, composed from its seed. */
export function Drawing({ species, mood = 'calm' }: Props): JSX.Element {
  const clip = useMemo(() => `clip-${(drawings += 1)}`, []);
  const genes = genesOf(species);
  const { body, colours, gaze } = genes;
  const eye = { calm: genes.eye, happy: SMILING_EYE, dizzy: DIZZY_EYE }[mood];

  const at = (part: Part, x: number, y: number, side = 1): JSX.Element => (
    <g transform={`matrix(${side} 0 0 1 ${x * side} ${y})`}>{draw(part, colours)}</g>
  );
  const pair = (part: Part, x: number, y: number): JSX.Element[] =>
    [1, -1].map((side) => at(part, x, y, side));

  return (
    <svg viewBox="-60 -4 120 120" {...inked(2.4)}>
      {body.tail && at(genes.tail, ...body.tail)}
      {body.arm && pair(genes.arm, ...body.arm)}
      {draw(body.torso ?? [], colours)}
      {pair(genes.ear, ...body.ear)}
      {at(genes.crest, 0, body.crown)}
      <path d={body.head} fill={colours.coat} />
      <clipPath id={clip}>
        <path d={body.head} />
      </clipPath>
      <g clip-path={`url(#${clip})`}>{at(genes.pattern, 0, body.face)}</g>
      <path d={body.head} fill="none" />
      {body.stance && pair(genes.foot, body.stance, 103)}
      <g class="face">
        {pair(CHEEK, gaze + 6, body.face + 9)}
        {pair(eye, gaze, body.face)}
        {at(genes.mouth, 0, body.face + 9)}
      </g>
    </svg>
  );
}
