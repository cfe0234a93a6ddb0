import type { Facts } from '../../../schemas/challenge.ts';
import type { Thing } from '../../../schemas/maths.ts';
import type { Template } from '../../markdown/templates/template.ts';
import type { Range } from './range.ts';

export interface Story {
  name: string;
  operation: 'half' | 'double';
  text: Template;
  /** The emoji of the things that it makes sense for. Empty when it names no thing. */
  about: string[];
  /** What it counts, when that is not the thing itself. */
  measure: { emoji: string; unit: string } | undefined;
  range: Range | undefined;
}

/** The content's language: what every type draws on. */
export interface Wording {
  say: (word: string, values?: Record<string, string | number>) => string;
  things: ReadonlyMap<string, Thing>;
  stories: Story[];
}

/** What a type is given to make the problems of one level. */
export interface Setting extends Wording {
  level: number;
  range: (name: string) => Range;
}

/** Plain text. `spoken` is how a screen reader says it; '' when the question says it anyway. */
export interface Display {
  text: string;
  spoken?: string;
}

/** One box of the picture that explains an answer. */
export interface Group {
  emoji: string;
  count: number;
}

export interface Problem {
  stimulus: Display;
  question: string;
  answer: number;
  /** Wrong answers by kind, the most telling kind first. */
  slips: number[][];
  /** How an option is shown, if not as a bare number. */
  display?: (value: number) => Display;
  picture: Group[];
  explanation: string;
}

/** A sort of problem. The menus, pools and settings all follow from the registered ones. */
export interface MathsType {
  name: string;
  category: 'arithmetic' | 'logic';
  symbol: (wording: Wording) => string;
  /** The ranges that a level must give, each with the most that it may span. */
  ranges: Record<string, Range>;
  /** The words that it needs besides its name, each with its placeholders. */
  words: Record<string, string[]>;
  /** The level's pool. It does not depend on the seed, so an export is what a site holds. */
  pool: (setting: Setting) => Facts[];
  /** Says what is wanting in a pool that can be played, but not as the rules promise. */
  shortfall?: (pool: Facts[]) => string | undefined;
  problem: (facts: Facts, setting: Setting) => Problem;
}
