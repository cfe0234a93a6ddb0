import { useEffect, useRef, useState } from 'preact/hooks';
import type { Challenge } from '../../../../schemas/challenge.ts';
import { StalePage } from '../../../document/stale-page.ts';
import { readAnswers } from '../../../storage/answers.ts';
import type { Store } from '../../../storage/store.ts';
import { ask, openQuestion, pay, withdraw } from '../rules/game.ts';
import { nextCard } from '../rules/sequence.ts';
import { playSound } from '../sound.ts';
import type { Supply } from '../supply.ts';
import type { Move } from './use-game.ts';

type Stage =
  | { name: 'loading' }
  | { name: 'failed'; retry: () => void }
  | { name: 'question'; challenge: Challenge; turn: number };

/** Gives the question on screen, and a way on: to the next one, or to the round's pay. */
export function useQuestion(move: Move, supply: Supply, store: Store): [Stage, () => void] {
  const [stage, setStage] = useState<Stage>({ name: 'loading' });
  // Once the player has left, a file that arrives late must not write over a newer game.
  const isShown = useRef(true);

  const fetchNext = async (): Promise<void> => {
    const [, game] = move(pay);
    if (game.phase !== 'questions') return playSound('coins');
    const records = game.shared ? {} : readAnswers(store, supply.key);
    const resumed = openQuestion(game);
    const id = resumed ?? nextCard(await supply.cards(), game.asked, game.seed, records);
    const challenge = id === undefined ? undefined : await supply.challenge(id);
    if (!isShown.current) return;
    if (challenge) {
      move((present) => (present === game ? ask(present, challenge.id) : present));
      setStage({ name: 'question', challenge, turn: game.marks.length });
    } else if (resumed) {
      move(withdraw);
      await fetchNext();
    } else throw new StalePage();
  };
  const advance = (): void => {
    fetchNext().catch((error: unknown) => {
      setStage({
        name: 'failed',
        retry: error instanceof StalePage ? () => location.reload() : advance,
      });
    });
  };
  useEffect(() => {
    advance();
    return () => (isShown.current = false);
  }, []);
  return [stage, advance];
}
