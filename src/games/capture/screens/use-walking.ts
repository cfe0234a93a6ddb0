import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Direction } from '../../../../schemas/capture-terms.ts';
import type { Game } from '../use-game.ts';

/** One step's time, which the map's transitions in styles/map.css match. */
const STEP_MS = 150;

const ARROWS: Partial<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowDown: 'down',
};

export interface Walking {
  /** Takes a step, and keeps going until it is released. */
  hold: (direction: Direction) => void;
  release: () => void;
  follow: (way: Direction[]) => void;
}

/** Turns arrow keys, held buttons and planned ways into steps at an even pace. */
export function useWalking(act: Game['act'], scope: string): Walking {
  const legs = useRef<{ held?: Direction; way: Direction[]; timer?: number }>({ way: [] }).current;
  const stride = (): void => {
    const direction = legs.way.shift() ?? legs.held;
    legs.timer = undefined;
    if (!direction || act({ type: 'walk', direction }).scene) return;
    legs.timer = window.setTimeout(stride, STEP_MS);
  };
  const follow = (way: Direction[]): void => {
    legs.way = way;
    if (legs.timer === undefined) stride();
  };
  const hold = (direction: Direction): void => {
    legs.held = direction;
    follow([direction]);
  };
  const release = (): void => {
    legs.held = undefined;
  };

  useLayoutEffect(() => {
    const onDown = (event: KeyboardEvent): void => {
      const direction = ARROWS[event.key];
      if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      if (!event.repeat) hold(direction);
    };
    const onUp = ({ key }: KeyboardEvent): void => {
      if (ARROWS[key] === legs.held) release();
    };
    addEventListener('keydown', onDown);
    addEventListener('keyup', onUp);
    addEventListener('blur', release);
    return () => {
      removeEventListener('keydown', onDown);
      removeEventListener('keyup', onUp);
      removeEventListener('blur', release);
      clearTimeout(legs.timer);
      Object.assign(legs, { held: undefined, way: [], timer: undefined });
    };
  }, [scope]);

  return { hold, release, follow };
}
