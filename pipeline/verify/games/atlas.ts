import { AtlasData, Sheet, World, type SheetLink } from '../../../schemas/atlas.ts';
import { poolFilePath } from '../../../schemas/paths.ts';
import type { BuiltSite } from '../built-site.ts';
import type { GameCheck } from './game-check.ts';

export const checkAtlas: GameCheck = (site, { game }, path) => {
  const data = site.hold(game, AtlasData, path);
  if (!data) return;
  if (site.need(poolFilePath(data.world), path)) site.readJson(poolFilePath(data.world), World);
  checkSheets(site, data.sheets, path);
};

/** Every country of a continent has its place on the map, and its pictures. */
export function checkSheets(site: BuiltSite, links: SheetLink[], from: string): void {
  for (const { hash, countries: codes } of links) {
    const path = poolFilePath(hash);
    const sheet = site.need(path, from) ? site.readJson(path, Sheet) : undefined;
    if (!sheet) continue;
    for (const { flag, silhouette } of sheet.countries)
      for (const url of silhouette ? [flag, silhouette] : [flag]) site.need(url, path);
    if (
      [sheet.countries, sheet.chart.shapes].some(
        (list) => list.map(({ iso }) => iso).join() !== codes.join(),
      )
    )
      site.fault(path, 'wrong-page', 'This map does not hold the countries that its page lists.');
  }
}
