import type { Sheet, SheetLink } from '../../../schemas/atlas.ts';
import { siteRoot } from '../../document/page.ts';
import { fetchJson } from '../../play/pools/pool-files.ts';

export function loadSheet({ hash }: Pick<SheetLink, 'hash'>): Promise<Sheet> {
  return fetchJson(siteRoot, hash) as Promise<Sheet>;
}
