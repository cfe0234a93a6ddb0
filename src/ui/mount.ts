import { render, type ComponentChild } from 'preact';

/** Draws a page's view in place of what stood there while its script loaded. */
export function mount(view: ComponentChild): void {
  const main = document.querySelector('main');
  main?.replaceChildren();
  if (main) render(view, main);
}
