/** A quiz in a frame leaves the focus and the scrolling to the page around it, until it is entered. */
export function isEntered(): boolean {
  return parent === window || document.hasFocus();
}

export function takeFocus(element: HTMLElement | null | undefined): void {
  if (isEntered()) element?.focus({ preventScroll: true });
}
