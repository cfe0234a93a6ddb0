import type { Facts } from '../../../schemas/challenge.ts';
import type { Setting } from '../../sources/maths/problem.ts';

/** What a problem must be, worked out from its facts and the content alone. */
export interface Due {
  answer: number;
  /** Whether the level allows these facts. */
  isAllowed: boolean;
  /** Every wrong answer that a child could come to. */
  slips: number[];
  stimulus: string;
  /** Any one of these will do. */
  questions: string[];
  option: (value: number) => string;
  /** What a screen reader must say for a number of things, if they are shown as a picture. */
  spoken?: (value: number) => string;
  explanation: string;
  /** How many things each box of the picture holds. */
  boxes: number[];
}

export interface Rule {
  /** Gives undefined for facts that the type cannot have. */
  due: (facts: Facts, setting: Setting) => Due | undefined;
  /** The ranges allow at least this many problems. */
  leastCount: (setting: Setting) => number;
}

export function isIn(value: number, [low, high]: readonly [number, number]): boolean {
  return Number.isInteger(value) && value >= low && value <= high;
}

export function sizeOf([low, high]: readonly [number, number]): number {
  return high - low + 1;
}

export function around(value: number, ...distances: number[]): number[] {
  return distances.flatMap((distance) => [value - distance, value + distance]);
}
