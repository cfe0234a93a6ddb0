import type { Species } from '../../../../schemas/capture-world.ts';
import { seededRandom } from '../../../document/random.ts';
import { pick } from '../pick.ts';
import { natureOf } from '../world/look-up.ts';
import * as anatomy from './anatomy.ts';

export interface Genes extends Record<PartName, anatomy.Part> {
  body: anatomy.Body;
  colours: Record<'coat' | 'pale' | 'trim', string>;
  /** How far each eye is from the middle. */
  gaze: number;
}

type PartName = 'ear' | 'crest' | 'tail' | 'arm' | 'foot' | 'pattern' | 'eye' | 'mouth';

/** The same look and nature give the same creature, on every device. */
export function genesOf(species: Pick<Species, 'look' | 'nature'>): Genes {
  const random = seededRandom('creature', species.look);
  const nature = natureOf(species);
  const [coat, pale, trim] = pick(anatomy.PALETTES[nature], random);
  const ear = pick(anatomy.EARS, random);
  // Nobody goes quite bare-headed.
  const crests = anatomy.CRESTS[nature].filter((crest) => crest.length + ear.length > 0);
  return {
    colours: { coat, pale, trim },
    ear,
    crest: pick(crests, random),
    body: pick(anatomy.BODIES, random),
    tail: pick(anatomy.TAILS, random),
    arm: pick(anatomy.ARMS, random),
    foot: pick(anatomy.FEET, random),
    pattern: pick(anatomy.PATTERNS, random),
    eye: pick(anatomy.EYES, random),
    mouth: pick(anatomy.MOUTHS, random),
    gaze: pick([11, 12, 14], random),
  };
}
