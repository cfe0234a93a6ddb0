import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { StalePage } from '../document/stale-page.ts';
import { LoadFailed, Waiting } from './Notices.tsx';

/** Loads once. Gives the value, or else what to show in its place: a wait, or a way to retry. */
export function useLoaded<T>(load: () => Promise<T>): { value: T } | { notice: JSX.Element } {
  const [state, setState] = useState<{ value: T } | { notice: JSX.Element }>({
    notice: <Waiting />,
  });
  const attempt = (): void => {
    load().then(
      (value) => setState({ value }),
      (error: unknown) => {
        const retry = (): void => {
          if (error instanceof StalePage) return location.reload();
          setState({ notice: <Waiting /> });
          attempt();
        };
        setState({ notice: <LoadFailed onRetry={retry} /> });
      },
    );
  };
  useLayoutEffect(attempt, []);
  return state;
}
