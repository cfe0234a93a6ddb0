import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { takeFocus } from '../../../ui/focus.ts';

/** Puts the focus on an element when it appears, and again whenever `moment` changes. */
export function useFocus<T extends HTMLElement>(moment?: unknown): RefObject<T> {
  const element = useRef<T>(null);
  useLayoutEffect(() => takeFocus(element.current), [moment]);
  return element;
}
