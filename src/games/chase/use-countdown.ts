import { useEffect, useRef, useState } from 'preact/hooks';

const TICK_MS = 250;

/** Counts down while `running` and the page is in view. Gives the seconds that are left. */
export function useCountdown(seconds: number, running: boolean, onEnd: () => void): number {
  const [left, setLeft] = useState(seconds * 1000);
  const end = useRef(onEnd);
  end.current = onEnd;
  useEffect(() => {
    if (!running) return undefined;
    const timer = setInterval(() => {
      if (!document.hidden) setLeft((before) => Math.max(0, before - TICK_MS));
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [running]);
  useEffect(() => {
    if (left === 0) end.current();
  }, [left]);
  return left / 1000;
}
