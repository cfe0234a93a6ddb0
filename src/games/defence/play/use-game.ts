import { useRef, useState } from 'preact/hooks';
import type { DefenceGame } from '../../../../schemas/defence.ts';
import type { Store } from '../../../storage/store.ts';
import { starsOf } from '../rules/game.ts';
import { isSaved, recordStars, saveGame } from '../saves.ts';

/** Applies a rule to the game, and gives the game before and after. */
export type Move = (
  rule: (game: DefenceGame) => DefenceGame,
) => [before: DefenceGame, after: DefenceGame];

/** Every move is saved before it is shown. A tab that has fallen behind calls `catchUp` instead. */
export function useGame(
  saved: DefenceGame,
  store: Store,
  catchUp: () => void,
): [DefenceGame, Move] {
  const [game, setGame] = useState(saved);
  // Two taps can come before one render, so moves read this and not the rendered state.
  const present = useRef(game);
  const move: Move = (rule) => {
    const before = present.current;
    if (!isSaved(store, before)) {
      catchUp();
      return [before, before];
    }
    const after = rule(before);
    if (after !== before) {
      present.current = after;
      saveGame(store, after);
      if (after.phase === 'won') recordStars(store, after.map, starsOf(after));
      setGame(after);
    }
    return [before, after];
  };
  return [game, move];
}
