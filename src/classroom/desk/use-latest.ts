import { useEffect, useRef, useState } from 'preact/hooks';

/** Typing pauses for this long before the text is read. */
const PAUSE_MS = 250;

export interface Latest<Input, Output> {
  input: Input;
  output?: Output;
  error?: unknown;
}

/** Works on the newest input when it has stood still, and keeps the last outcome meanwhile. */
export function useLatest<Input, Output>(
  input: Input,
  work: (input: Input) => Promise<Output>,
): Latest<Input, Output> | undefined {
  const [latest, setLatest] = useState<Latest<Input, Output>>();
  const running = useRef<Promise<void>>();
  useEffect(() => {
    let isWanted = true;
    const start = (): void => {
      running.current = Promise.resolve(running.current).then(async () => {
        if (!isWanted) return;
        const outcome = await work(input).then(
          (output) => ({ input, output }),
          (error: unknown) => ({ input, error }),
        );
        setLatest(outcome);
      });
    };
    const timer = setTimeout(start, running.current ? PAUSE_MS : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [input]);
  return latest;
}
