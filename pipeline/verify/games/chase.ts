import { ChaseData } from '../../../schemas/atlas.ts';
import { checkSheets } from './atlas.ts';
import type { GameCheck } from './game-check.ts';

export const checkChase: GameCheck = (site, { game }, path) => {
  const data = site.hold(game, ChaseData, path);
  if (!data) return;
  for (const { face } of [data.gang.thief, ...data.gang.henchmen]) site.need(face, path);
  checkSheets(site, data.sheets, path);
};
