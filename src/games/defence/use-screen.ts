import { useLayoutEffect, useState } from 'preact/hooks';
import { among, isText, shaped } from '../../storage/checks.ts';

const SCREENS = ['start', 'levels', 'categories', 'types', 'banks', 'teacher', 'play'] as const;
export type Screen = (typeof SCREENS)[number];

/** What an entry of the browser's history stands for. */
export interface Entry {
  screen: Screen;
  /** Which game was played there, or '' in a menu. Another may have been saved since. */
  game: string;
}

const START: Entry = { screen: 'start', game: '' };
const isEntry = shaped<Entry>({ screen: among(SCREENS), game: isText });

function entryInHistory(): Entry | undefined {
  const state: unknown = history.state;
  return isEntry(state) ? state : undefined;
}

/**
 * Each screen is an entry in the history, so the device's own Back and a reload both work.
 * `open` is asked only on a new visit, and may give a game to go straight to.
 */
export function useScreen(
  open: () => string | undefined,
): [Entry, (screen: Screen, game?: string) => void] {
  const [entry, setEntry] = useState(() => {
    const game = entryInHistory() ? undefined : open();
    // A start screen leaves no mark, so a link that a newer release knows still opens on reload.
    if (game) history.replaceState({ screen: 'play', game } satisfies Entry, '');
    return entryInHistory() ?? START;
  });
  useLayoutEffect(() => {
    onpopstate = () => setEntry(entryInHistory() ?? START);
  }, []);
  const go = (screen: Screen, game = ''): void => {
    const next: Entry = { screen, game };
    if (screen === (entryInHistory() ?? START).screen) history.replaceState(next, '');
    else history.pushState(next, '');
    setEntry(next);
  };
  return [entry, go];
}
