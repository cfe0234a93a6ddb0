import type { Response } from '../../../schemas/save.ts';

/** Whoever wants to be told of each first attempt on this page. */
export const audience: { hear?: (id: string, response: Response, right?: boolean) => void } = {};
