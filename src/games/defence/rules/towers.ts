import type { Tower, TowerKind } from '../../../../schemas/defence.ts';

/** Distances are in squares of the board, and times in steps of the battle. */
export interface TowerStats {
  /** What this rank costs, on top of those before it. */
  price: number;
  range: number;
  damage: number;
  reload: number;
  /** Everything this near to where the shot lands is hit too. */
  splash: number;
}

export const TOWER_KINDS: TowerKind[] = ['marble', 'popcorn', 'balloon'];

export const TOWERS: Record<TowerKind, [TowerStats, TowerStats, TowerStats]> = {
  marble: [
    { price: 30, range: 1.9, damage: 10, reload: 30, splash: 0 },
    { price: 40, range: 2.1, damage: 22, reload: 28, splash: 0 },
    { price: 70, range: 2.4, damage: 42, reload: 26, splash: 0 },
  ],
  popcorn: [
    { price: 40, range: 1.5, damage: 4, reload: 7, splash: 0 },
    { price: 50, range: 1.6, damage: 7, reload: 6, splash: 0 },
    { price: 80, range: 1.8, damage: 11, reload: 5, splash: 0 },
  ],
  balloon: [
    { price: 50, range: 1.7, damage: 14, reload: 45, splash: 0.8 },
    { price: 60, range: 1.9, damage: 28, reload: 42, splash: 0.9 },
    { price: 90, range: 2.1, damage: 46, reload: 39, splash: 1.1 },
  ],
};

export function statsOf({ kind, rank }: Tower): TowerStats {
  return TOWERS[kind][rank] ?? TOWERS[kind][0];
}

/** Gives undefined for a tower of the highest rank. */
export function upgradeOf({ kind, rank }: Tower): TowerStats | undefined {
  return TOWERS[kind][rank + 1];
}

/** A tower sells for all that it cost, so that trying things out is free. */
export function worthOf({ kind, rank }: Tower): number {
  return TOWERS[kind].slice(0, rank + 1).reduce((sum, { price }) => sum + price, 0);
}
