import type { BuiltSite } from './built-site.ts';
import type { Show } from './fairness.ts';
import type { Published } from './pools.ts';

export interface PublishedTopic {
  site: BuiltSite;
  published: Published[];
  /** False when a file could not be read, and so some challenges are unaccounted for. */
  whole: boolean;
  show: Show;
}

/** A topic that the content calls for, and how to hold the published one to it. */
export interface Expectation {
  slug: string;
  lang: string;
  /** The file that it comes from. */
  path: string;
  check: (topic: PublishedTopic) => void;
}

/** Is shown a topic's challenges one at a time, and then told whether that was all of them. */
export interface Follower {
  see: (published: Published) => void;
  end: (whole: boolean) => void;
}

/** For a topic that may be too large to hold in memory. */
export interface PassingExpectation extends Omit<Expectation, 'check'> {
  follow: (site: BuiltSite, show: Show) => Follower;
}
