import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { takeFocus } from '../../ui/focus.ts';

/** Focuses the first of the selectors that matches, when a view appears and when `cue` changes. */
export function useFocus<T extends HTMLElement>(selectors: string[], cue?: unknown): RefObject<T> {
  const view = useRef<T>(null);
  useLayoutEffect(() => {
    const found = selectors.map((selector) => view.current?.querySelector<HTMLElement>(selector));
    takeFocus(found.find(Boolean));
  }, [cue]);
  return view;
}
