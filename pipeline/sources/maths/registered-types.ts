import type { MathsType } from './problem.ts';
import { addition, division, multiplication, subtraction } from './types/arithmetic.ts';
import { halvesDoubles } from './types/halves-doubles.ts';
import { numberPatterns } from './types/number-patterns.ts';

/** In the order of the menus. */
export const REGISTERED_TYPES: MathsType[] = [
  addition,
  subtraction,
  multiplication,
  division,
  halvesDoubles,
  numberPatterns,
];
