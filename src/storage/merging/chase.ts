import { fields, larger, underWay, union, type MergeRule } from './rules.ts';

const career = fields({ solved: larger, escaped: larger }, union);
const open = underWay(({ phase }) => phase === 'solved' || phase === 'escaped');

export const chaseMerges: MergeRule[] = [[/^chase$/, fields({ career, open })]];
