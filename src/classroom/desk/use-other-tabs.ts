import { useLayoutEffect } from 'preact/hooks';
import { drawer } from './device.ts';

/** Calls back when another tab may have changed the drawer, so that this one does not write over it. */
export function useOtherTabs(onChange: () => void): void {
  useLayoutEffect(() => {
    const refresh = (event: Event): void => {
      // What was deleted there makes room here too.
      if (event instanceof StorageEvent && event.newValue === null) drawer.retry();
      onChange();
    };
    // A page that comes back from the browser's history has heard nothing meanwhile.
    const types = ['storage', 'pageshow'];
    for (const type of types) addEventListener(type, refresh);
    return () => types.forEach((type) => removeEventListener(type, refresh));
  }, []);
}
