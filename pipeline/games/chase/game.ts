import type { ChaseData } from '../../../schemas/atlas.ts';
import { publishSheets } from '../atlas/sheets.ts';
import type { GamePage } from '../game.ts';
import type { Geography } from '../../sources/geography/read-geography.ts';

const FEWEST_CITIES = 3;

export function chaseGame({ geography }: { geography?: Geography }): GamePage | undefined {
  const { gang, asked = [] } = geography ?? {};
  const hasRoute = asked.some(
    ({ continent }) =>
      asked.filter((other) => other.continent === continent).length >= FEWEST_CITIES,
  );
  if (!geography || !gang || !hasRoute) return undefined;
  return {
    name: 'chase',
    data: (publish): ChaseData => {
      for (const { face } of [gang.thief, ...gang.henchmen]) publish.media(face);
      return {
        gang,
        sheets: publishSheets(geography, publish).filter(
          ({ countries }) => countries.length >= FEWEST_CITIES,
        ),
      };
    },
  };
}
