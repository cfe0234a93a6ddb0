/** The file is gone, so the site has been rebuilt since this page was loaded. */
export class StalePage extends Error {}

/** For a script that did not load, which a browser retries only on reload. */
export function needsReload(): never {
  throw new StalePage();
}
