import type { MergeRule } from '../storage/merge.ts';
import { captureMerges } from './capture/merge.ts';
import { chaseMerges } from './chase/merge.ts';
import { defenceMerges } from './defence/merge.ts';

export const GAME_MERGES: MergeRule[] = [...chaseMerges, ...captureMerges, ...defenceMerges];
