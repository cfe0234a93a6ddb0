import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Round } from '../../../schemas/save.ts';
import type { Rating } from '../../../schemas/shapes.ts';
import { Unsaved } from '../../ui/Notices.tsx';
import { countAtLevel } from '../pools/levels.ts';
import type { Store } from '../../storage/store.ts';
import { freshSeed } from '../../document/random.ts';
import { Learned } from './Learned.tsx';
import { isSmall, type Supply } from './prepare.ts';
import { newRound } from './round.ts';
import { Screens } from './Screens.tsx';
import { Setup, type Wish } from './Setup.tsx';
import { usePractice } from './use-practice.ts';

interface Props {
  supply: Supply;
  store: Store;
  /** A round to resume, or one that a link asked for. */
  first: Round | undefined;
  /** The page's link, which later rounds keep so that a reload resumes them. */
  link: string;
}

export function Practice({ supply, store, first, link }: Props): JSX.Element {
  const { topic } = supply;
  const practising = usePractice(supply, store, first);
  const [wish, setWish] = useState<Wish>();
  const countAt = (level: Rating): number => countAtLevel(topic, level);
  const start = (chosen: Wish): void => {
    const size = Math.min(chosen.length, countAt(chosen.level));
    setWish(chosen);
    practising.show(
      newRound({ seed: freshSeed(), level: chosen.level, size, shared: false, link }),
    );
  };

  return (
    <>
      <Unsaved store={store} />
      {practising.screen.name === 'setup' && (
        <Setup countAt={countAt} rated={topic.pools.length > 1} last={wish} onStart={start}>
          {isSmall(topic) && <Learned supply={supply} />}
        </Setup>
      )}
      <Screens {...practising} supply={supply} />
    </>
  );
}
