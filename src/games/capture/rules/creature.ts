import type { Creature } from '../../../../schemas/capture-save.ts';
import { TOP_LEVEL } from '../../../../schemas/capture-terms.ts';
import type { Rules } from '../../../../schemas/capture-world.ts';

const XP_STEEPNESS = 6;

export function xpForLevel(level: number): number {
  return XP_STEEPNESS * level ** 2;
}

export function levelOf({ xp }: Pick<Creature, 'xp'>): number {
  return Math.max(1, Math.min(TOP_LEVEL, Math.floor(Math.sqrt(xp / XP_STEEPNESS))));
}

export function fullHp(level: number): number {
  return 20 + 4 * level;
}

export function newCreature(species: string, level: number): Creature {
  return { species, xp: xpForLevel(level), hp: fullHp(level) };
}

/** What a right answer is worth against a creature of some level. */
export function xpReward(level: number): number {
  return 8 + 2 * level;
}

export function hpAfterPenalty(hp: number, { penalty, penaltyPercent, lowestHp }: Rules): number {
  const left = penalty === 'drop' ? 0 : hp - Math.floor((hp * penaltyPercent) / 100);
  // A creature that a battle has left under the floor is not healed by a miss.
  return Math.max(left, Math.min(hp, lowestHp));
}
