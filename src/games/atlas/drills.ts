import { CLUE_TYPE_NAMES, type ClueType } from '../../../schemas/clues.ts';
import { typesFor } from './clue-choice.ts';

/** The drills that ask the pools' challenges, each with the start of its types' names. */
const PATTERNS = {
  mixed: /./,
  flags: /^(flag|name)/,
  shapes: /^silhouette/,
  capitals: /^capital/,
  money: /^currency/,
  voices: /^clue/,
  culture: /^(landmark|dish|person|music)/,
  codes: /^(phone|plate)/,
};

export type DrillName = 'find' | keyof typeof PATTERNS;
export const DRILLS = ['find', ...Object.keys(PATTERNS)] as DrillName[];

/** A link's `type` names one of the drills, or a single type of challenge. */
export function typesOfDrill(type: string, allowed: ClueType[]): ClueType[] {
  const pattern = Object.entries(PATTERNS).find(([name]) => name === type)?.[1];
  return allowed.filter((each) => pattern?.test(each) ?? each === type);
}

/** The drill that a link's `type` names, or the narrowest that holds it. */
export function drillOf(type: string): DrillName | undefined {
  const holds = (drill: DrillName): boolean =>
    drill !== 'mixed' && typesOfDrill(drill, CLUE_TYPE_NAMES).some((each) => each === type);
  return DRILLS.find((drill) => drill === type || holds(drill));
}

/** Whether nothing is left of it for a player who skips pictures. */
export function needsPictures(type: string): boolean {
  return typesOfDrill(type, typesFor(true)).length === 0;
}
