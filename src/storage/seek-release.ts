/**
 * For a link that names something unknown, which a release newer than the saved one may have.
 * The page loads again if there is one.
 */
export function seekRelease(): void {
  import('./offline-copy.ts').then(
    ({ followReleases }) => followReleases(),
    () => undefined,
  );
}
