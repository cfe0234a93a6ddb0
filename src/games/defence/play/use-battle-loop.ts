import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { STEPS_PER_SECOND, type Battle, type Happening } from '../rules/battle.ts';
import { Painter } from './painter.ts';

/** After a longer gap, as in a hidden tab, the battle goes on from where it was. */
const LONGEST_FRAME_MS = 250;

/** Runs a battle against the clock, at `speed` times its pace, and paints it on the canvas. */
export function useBattleLoop(
  battle: Battle,
  speed: number,
  onStep: (happenings: Happening[]) => void,
): RefObject<HTMLCanvasElement> {
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useRef({ speed, onStep });
  latest.current = { speed, onStep };

  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    const painter = new Painter(canvas.current, battle);
    let owed = 0;
    let before: number | undefined;
    const frame = (now: number): void => {
      owed +=
        (Math.min(now - (before ?? now), LONGEST_FRAME_MS) *
          latest.current.speed *
          STEPS_PER_SECOND) /
        1000;
      before = now;
      for (; owed >= 1 && !battle.isOver; owed -= 1) {
        const happenings = battle.step();
        painter.note(happenings);
        latest.current.onStep(happenings);
      }
      painter.paint(owed);
      request = requestAnimationFrame(frame);
    };
    let request = requestAnimationFrame(frame);
    const observer = new ResizeObserver(() => {
      painter.resize();
      painter.paint(owed);
    });
    observer.observe(canvas.current);
    return () => {
      cancelAnimationFrame(request);
      observer.disconnect();
    };
  }, [battle]);
  return canvas;
}
