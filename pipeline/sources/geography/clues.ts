import type { ClueType } from '../../../schemas/clues.ts';
import type { Context, Fact } from '../../../schemas/geography.ts';
import type { Difficulty } from '../../../schemas/shapes.ts';
import type { Country } from './country.ts';
import { namesCountry, sharesFact, soundsLike, usesMoneyLike } from './fairness.ts';

export type Stimulus =
  | { show: 'flag' | 'silhouette' | 'clip' }
  | { show: 'words' | 'accents' | 'languages'; words: string };

export interface Clue {
  contexts: Context[];
  stimulus: Stimulus;
  /** Whether it is also true of another country. */
  fits: (other: Country) => boolean;
}

const ONLY_ITS_OWN = (): boolean => false;

/** What a type of challenge shows about a country, unless it has no fair clue at that difficulty. */
export function clueFor(
  country: Country,
  type: ClueType,
  difficulty: Difficulty,
): Clue | undefined {
  const [subject, , target] = type.split('-');
  const { flag } = country;
  const isEasy = difficulty === 1;
  // Above easy, the clue and the right option must not both spell the name.
  const optionSpellsName = target === 'name' || flag.shows === 'name';
  const unlessTelling = (clue: Clue): Clue | undefined =>
    !isEasy &&
    optionSpellsName &&
    'words' in clue.stimulus &&
    namesCountry(clue.stimulus.words, country)
      ? undefined
      : clue;

  switch (subject) {
    case 'flag':
      return isEasy || flag.shows !== 'name'
        ? { contexts: ['luggage', 'postcard'], stimulus: { show: 'flag' }, fits: ONLY_ITS_OWN }
        : undefined;
    case 'name':
      return isEasy || flag.shows !== 'name'
        ? {
            contexts: ['trip'],
            stimulus: { show: 'words', words: country.name },
            fits: ONLY_ITS_OWN,
          }
        : undefined;
    case 'currency': {
      const [money] = country.currencies;
      const words = money.symbol === money.unit ? money.unit : `${money.symbol} ${money.unit}`;
      return unlessTelling({
        contexts: ['currency'],
        stimulus: { show: 'words', words },
        fits: (other) => usesMoneyLike(money, other),
      });
    }
    case 'clue': {
      const voice = (show: 'accents' | 'languages', words = ''): Clue | undefined =>
        unlessTelling({
          contexts: ['accent'],
          stimulus: { show, words },
          fits: (other) => soundsLike(words, other),
        });
      const byLanguage = difficulty === 3 || (difficulty === 2 && optionSpellsName);
      return byLanguage
        ? voice('languages', country.languages[0])
        : voice('accents', country.accent);
    }
    case 'silhouette': {
      const isFair =
        country.silhouette !== 'none' &&
        (country.silhouette !== 'hard' || difficulty === 3) &&
        (isEasy || target === 'name' || flag.shows !== 'outline');
      return isFair
        ? { contexts: ['map'], stimulus: { show: 'silhouette' }, fits: ONLY_ITS_OWN }
        : undefined;
    }
    default: {
      const fact = subject as Fact;
      const words = country.facts[fact];
      const stimulus: Stimulus | undefined =
        fact === 'music' && country.musicClip
          ? { show: 'clip' }
          : words
            ? { show: 'words', words }
            : undefined;
      return (
        stimulus &&
        unlessTelling({
          contexts: [fact],
          stimulus,
          fits: (other) => sharesFact(fact, country, other),
        })
      );
    }
  }
}
