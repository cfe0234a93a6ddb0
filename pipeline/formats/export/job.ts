import type { Challenge } from '../../../schemas/challenge.ts';
import type { Rating } from '../../../schemas/shapes.ts';
import type { TopicCard } from '../../../schemas/site.ts';
import type { AuthoredStrings } from '../../../schemas/wording.ts';
import type { Losses } from './losses.ts';

/** A challenge to export. It offers one set of options, where its pool has several. */
export interface Item {
  challenge: Challenge;
  difficulty: Rating;
  file: string;
  line: number;
  generated: boolean;
  /** The language of each code block, by its code. A challenge has only the highlighting. */
  languages: ReadonlyMap<string, string>;
}

export interface Topic {
  card: TopicCard;
  items: Item[];
}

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

export function levelName({ difficulty }: Item): string {
  return ['', 'easy', 'medium', 'hard'][difficulty ?? 0] ?? '';
}
