import { useLayoutEffect } from 'preact/hooks';

const COMPOSING = 229;

/** Listens for keys anywhere on the page. `handle` says whether it used the key. */
export function useKeys(handle: (key: string, target: Element) => boolean): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const { key, code, target, repeat } = event;
      if (
        event.ctrlKey ||
        event.metaKey ||
        event.altKey ||
        event.isComposing ||
        // Safari ends a composition before it tells of the Enter that ended it.
        // eslint-disable-next-line @typescript-eslint/no-deprecated
        event.keyCode === COMPOSING ||
        event.defaultPrevented
      )
        return;
      if (!(target instanceof Element) || (target.matches('input') && key !== 'Enter')) return;
      // A held Enter would race through the round. On some layouts the number row needs Shift.
      const used = repeat ? key === 'Enter' : handle(/^Digit(\d)$/.exec(code)?.[1] ?? key, target);
      if (used) event.preventDefault();
    };
    document.addEventListener('keydown', listener);
    return () => {
      document.removeEventListener('keydown', listener);
    };
  });
}

/** Whether Enter already means something to the focused element. */
export function takesEnter(target: Element): boolean {
  return target.matches('a, audio, summary, button:not([role=checkbox])');
}

/** The position that a number key, or with `letters` a letter key, stands for; else -1. */
export function positionOfKey(key: string, letters = false): number {
  if (/^[1-9]$/.test(key)) return Number(key) - 1;
  return letters && /^[a-z]$/i.test(key) ? parseInt(key, 36) - 10 : -1;
}
