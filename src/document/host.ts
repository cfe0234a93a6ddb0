export type Backing = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/** What a page that holds the site may decide for it. An ordinary site has none of this. */
export interface Host {
  /** Stands in for localStorage. It is one player's, so there are no others to choose from. */
  storage?: Backing;
  playerName?: string;
  /** The rounds that this page may offer. */
  shortestRound?: number;
  longestRound?: number;
}

export const host: Host = (globalThis as { quizmillHost?: Host }).quizmillHost ?? {};
