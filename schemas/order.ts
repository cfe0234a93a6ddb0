/** Sorts by code unit, so that the locale cannot change a build. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
