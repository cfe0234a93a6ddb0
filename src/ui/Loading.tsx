import type { ComponentChildren, JSX } from 'preact';
import { useLoaded } from './use-loaded.tsx';

interface Props<T> {
  /** Runs once. Give the element a new `key` to load something else. */
  load: () => Promise<T>;
  children: (value: T) => ComponentChildren;
}

/** Shows the wait for something, its failure, or else its view. */
export function Loading<T>({ load, children }: Props<T>): JSX.Element {
  const loaded = useLoaded(load);
  return 'notice' in loaded ? loaded.notice : <>{children(loaded.value)}</>;
}
