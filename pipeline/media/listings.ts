import { readdirSync } from 'node:fs';
import { basename, dirname, parse } from 'node:path';
import { suggest } from '../diagnostics/suggest.ts';
import { MEDIA_TYPES } from './media-types.ts';

/** Looking for a slip means comparing with every name, so only the first few faults get that. */
const MOST_SEARCHES = 100;

interface Listing {
  names: Map<string, string>;
  byLooseName: Map<string, string>;
}

/** The names in folders, each folder read once. */
export class Listings {
  private readonly folders = new Map<string, Listing>();
  private searches = 0;

  /** The file's name as the disk spells its accents. */
  exactName(path: string): string | undefined {
    return this.of(dirname(path)).names.get(basename(path).normalize());
  }

  /** The same name with other capitals or another ending, or else one that is a slip away. */
  nearName(path: string): string | undefined {
    const { names, byLooseName } = this.of(dirname(path));
    const name = basename(path);
    return (
      byLooseName.get(name.normalize().toLowerCase()) ??
      byLooseName.get(stemOf(name)) ??
      ((this.searches += 1) <= MOST_SEARCHES ? suggest(name, names.values()) : undefined)
    );
  }

  private of(folder: string): Listing {
    let listing = this.folders.get(folder);
    if (!listing) {
      const names = namesIn(folder).sort();
      const media = names.filter((name) => MEDIA_TYPES.has(parse(name).ext.slice(1).toLowerCase()));
      listing = {
        names: new Map(names.map((name) => [name.normalize(), name])),
        byLooseName: new Map([
          ...media.map((name) => [stemOf(name), name] as const),
          ...media.map((name) => [name.normalize().toLowerCase(), name] as const),
        ]),
      };
      this.folders.set(folder, listing);
    }
    return listing;
  }
}

function stemOf(name: string): string {
  return parse(name).name.normalize().toLowerCase();
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
