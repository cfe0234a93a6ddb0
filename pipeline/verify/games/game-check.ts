import type { GameData } from '../../../schemas/site.ts';
import type { BuiltSite } from '../built-site.ts';

/** Holds a game's own data to its schema, and checks that what it names is in the site. */
export type GameCheck = (site: BuiltSite, page: GameData, path: string) => void;
