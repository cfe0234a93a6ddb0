import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Response, Round } from '../../../schemas/save.ts';
import { needsReload, StalePage } from '../../document/stale-page.ts';
import { recordAnswer } from '../../storage/answers.ts';
import type { Store } from '../../storage/store.ts';
import { contentHashOf, fetchAhead, prepare, type Stage, type Supply } from './prepare.ts';
import { answer } from './round.ts';
import { saveRound } from './saved-round.ts';
import type { Ending, endingOf } from './Summary.tsx';

export type Screen =
  | Exclude<Stage, { name: 'summary' }>
  | (Extract<Stage, { name: 'summary' }> & Ending)
  | { name: 'loading' }
  | { name: 'failed'; retry: () => void };

/** The first question does not wait for this. */
async function loadSummary(): Promise<typeof endingOf> {
  return (await import('./Summary.tsx').catch(needsReload)).endingOf;
}

/** A wait shorter than this goes unremarked, so that the screen does not flicker. */
const PATIENCE_MS = 200;
/** Long enough for a slow phone to get the feedback on the screen. */
const FETCH_AHEAD_MS = 200;

export interface Practising {
  screen: Screen;
  /** Goes to whatever the round calls for, or to the setup when there is no round. */
  show: (round?: Round) => void;
  giveAnswer: (response: Response, right: boolean) => void;
}

/** Joins the rules to storage and the network. Every step is saved before it is shown. */
export function usePractice(supply: Supply, store: Store, first: Round | undefined): Practising {
  const [screen, setScreen] = useState<Screen>(first ? { name: 'loading' } : { name: 'setup' });
  // Two taps can come before one render, so moves read this and not the rendered state.
  const present = useRef(screen);
  const enter = (next: Screen): void => {
    if ('round' in next) saveRound(store, supply.topic.slug, next.round);
    if (next.name === 'setup') saveRound(store, supply.topic.slug, undefined);
    present.current = next;
    setScreen(next);
  };

  const load = async (round: Round): Promise<void> => {
    present.current = { name: 'loading' };
    saveRound(store, supply.topic.slug, round);
    const timer = setTimeout(() => {
      setScreen(present.current);
    }, PATIENCE_MS);
    try {
      const stage = await prepare(round, supply);
      if (stage.name !== 'summary') enter(stage);
      else {
        const ending = await loadSummary();
        enter({ ...stage, ...(await ending(stage.round, supply)) });
      }
    } catch (error) {
      enter({
        name: 'failed',
        retry: () => {
          if (error instanceof StalePage) location.reload();
          else void load(round);
        },
      });
    }
    clearTimeout(timer);
  };
  useLayoutEffect(() => {
    if (first) void load(first);
  }, []);

  return {
    screen,
    show: (round) => {
      if (present.current !== screen || screen.name === 'loading') return;
      if (round) void load(round);
      else enter({ name: 'setup' });
    },
    giveAnswer: (response, right) => {
      const stage = present.current;
      if (stage.name !== 'question' || stage.round.showing) return;
      recordAnswer(store, stage.challenge.id, right, Date.now());
      const round = answer(stage.round, response, right, contentHashOf(stage.challenge));
      enter({ ...stage, round });
      // A failure here is met again, and told, when the file is needed.
      setTimeout(
        () => void Promise.allSettled([fetchAhead(round, supply), loadSummary()]),
        FETCH_AHEAD_MS,
      );
    },
  };
}
