import { CLUE_TYPE_NAMES, clueId, COUNTRIES_SLUG, type ClueType } from '../../../schemas/clues.ts';
import { oneOf, seededRandom } from '../../../schemas/random.ts';
import type { Difficulty } from '../../../schemas/shapes.ts';
import { topicKey } from '../../ids/slugs.ts';
import { dealDistractors, type Deal, type Tier } from '../../answers/deal.ts';
import { clueFor, type Stimulus } from './clues.ts';
import type { Country } from './country.ts';
import type { Geography } from './read-geography.ts';

/** A geography challenge, before it is put into markup or exported. */
export interface Problem extends Deal<Country> {
  id: string;
  type: ClueType;
  difficulty: Difficulty;
  country: Country;
  context: string;
  icon: string;
  flavour: string;
  stimulus: Stimulus;
  /** The stimulus's words within their sentence, if it has words. */
  sentence: string;
}

const SORTS = CLUE_TYPE_NAMES.flatMap((type) =>
  ([1, 2, 3] as const).map((difficulty) => [type, difficulty] as const),
);

export function problemsOf(geography: Geography, seed: number): Problem[] {
  const { world, asked, wording } = geography;
  const key = topicKey(COUNTRIES_SLUG);

  const problemOf = (country: Country, type: ClueType, difficulty: Difficulty): Problem[] => {
    const clue = clueFor(country, type, difficulty);
    if (!clue) return [];
    const id = clueId(key, country.iso, type, difficulty);
    const random = seededRandom(seed, id);
    const showsFlags = type.includes('flag');
    const dealt = dealDistractors(
      {
        answer: country,
        tiers: tiersFor(country, difficulty, showsFlags, world),
        fits: clue.fits,
        // Twin flags differ only in shade, so one stands for both. So does one picture used twice.
        looks: ({ iso, flag }) =>
          showsFlags ? [[iso, ...flag.twins].sort().join(), flag.url] : [iso],
      },
      random,
    );
    const context = oneOf(clue.contexts, random);
    if (!dealt || !context) return [];

    const { stimulus } = clue;
    const words = 'words' in stimulus ? stimulus.words : '';
    const values = { ...country.currencies[0], clue: words };
    const { icon, lines } = wording.contexts[context];
    const sentences =
      stimulus.show === 'accents' || stimulus.show === 'languages' ? wording[stimulus.show] : [];
    const sentence = oneOf(sentences, random)?.fill(values) ?? words;
    return [
      {
        ...dealt,
        id,
        type,
        difficulty,
        country,
        context,
        icon,
        flavour: oneOf(lines, random)?.fill(values) ?? '',
        stimulus,
        sentence,
      },
    ];
  };
  return asked.flatMap((country) => SORTS.flatMap((sort) => problemOf(country, ...sort)));
}

export function countProblems({ asked }: Geography): number {
  return asked.flatMap((country) => SORTS.filter((sort) => clueFor(country, ...sort))).length;
}

function tiersFor(
  { continent, region, flag }: Country,
  difficulty: Difficulty,
  showsFlags: boolean,
  rows: Country[],
): Tier<Country>[] {
  const looksAlike = (other: Country): boolean => showsFlags && flag.similar.includes(other.iso);
  const inContinent = (other: Country): boolean => other.continent === continent;
  const rules: ((other: Country) => boolean)[] = {
    1: [(other: Country) => !inContinent(other) && !looksAlike(other)],
    2: [inContinent],
    3: [looksAlike, (other: Country) => other.region === region, inContinent],
  }[difficulty];
  return [
    ...rules.map((holds) => ({ rows: difficulty === 1 ? rows : rows.filter(holds), holds })),
    { rows },
  ];
}
