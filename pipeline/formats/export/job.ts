import type { AuthoredStrings } from '../../../schemas/wording.ts';
import type { Topic } from './item.ts';
import type { Losses } from './losses.ts';

/** What every format's writer is given. */
export interface Job {
  topics: Topic[];
  seed: number;
  strings: AuthoredStrings;
  /** The bytes of a picture or sound that a challenge shows, unless it is on another site. */
  media: (url: string) => Uint8Array | undefined;
  losses: Losses;
  /** What Anki calls its note types, as in "Basic,Cloze". */
  noteTypes?: string;
}

export interface Written {
  data: string | Uint8Array;
  /** Files that must stand beside it, by their paths from its folder. */
  beside?: Map<string, Uint8Array>;
}
