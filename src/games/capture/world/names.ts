import type { Random } from '../../../document/random.ts';
import { pick } from '../pick.ts';

// A stem ends in a consonant and an ending starts with a vowel, so every pair can be said.
const STEMS =
  `Bim Bram Brill Cob Dab Dill Fen Fizz Flum Frill Glim Grum Hob Hum Jib Jum Lum Mib Moss
  Mun Nim Nub Pell Plim Pom Quib Quill Rum Skim Snib Tam Tib Trill Tod Vim Wim Wob Yim Zib Zum`.split(
    /\s+/,
  );
const ENDINGS = `abel ango aroo azoo ella erin essa etto iffy ikin imby ippet olo oodle ooli opple
  osh ummet undle urly`.split(/\s+/);

/** There are over six names for each species of the largest world, so these are plenty. */
const TRIES = 30;

/** Makes up a creature's name that is not yet taken, and takes it. */
export function inventName(random: Random, taken: Set<string>): string {
  const invent = (): string => pick(STEMS, random) + pick(ENDINGS, random);
  let name = invent();
  for (let tries = 1; taken.has(name) && tries < TRIES; tries += 1) name = invent();
  taken.add(name);
  return name;
}
