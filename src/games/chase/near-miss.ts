import type { Sheet } from '../../../schemas/atlas.ts';
import type { Challenge } from '../../../schemas/challenge.ts';

export type NearMiss = 'missNeighbours' | 'missFlags' | 'missContinent';

/** The country of one of a challenge's options, or ''. */
export function countryAt(challenge: Challenge, index: unknown): string {
  return 'options' in challenge ? String(challenge.options[Number(index)]?.value ?? '') : '';
}

/** How close a wrongly chosen country was to the right one, which is on the sheet. */
export function nearMissOf(
  right: string,
  chosen: string,
  { countries, others }: Pick<Sheet, 'countries' | 'others'>,
  showedFlags: boolean,
): NearMiss | undefined {
  const entry = countries.find(({ iso }) => iso === right);
  if (showedFlags && entry?.similarFlags.includes(chosen)) return 'missFlags';
  if (entry?.neighbours.includes(chosen)) return 'missNeighbours';
  return others.includes(chosen) || countries.some(({ iso }) => iso === chosen)
    ? 'missContinent'
    : undefined;
}
