/** The second click of a double tap must not land on whatever has appeared under the finger. */
export function isSecondTap({ detail }: MouseEvent): boolean {
  return detail > 1;
}
