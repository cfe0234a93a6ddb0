import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Round } from '../../../schemas/save.ts';
import { Unsaved } from '../../ui/Notices.tsx';
import { Screens } from '../../play/practice/Screens.tsx';
import { usePractice } from '../../play/practice/use-practice.ts';
import type { Store } from '../../storage/store.ts';
import type { DrillSupplies } from './drill-supply.ts';

interface Props {
  supplies: DrillSupplies;
  store: Store;
  first: Round;
  onEnd: () => void;
}

/** One round on practice's own screens, with the retries of its misses. */
export function DrillRound({ supplies, store, first, onEnd }: Props): JSX.Element {
  const [supply] = useState(() => supplies.forRound(first));
  const practising = usePractice(supply, store, first);
  const isEnded = practising.screen.name === 'setup';
  useLayoutEffect(() => {
    if (isEnded) onEnd();
  }, [isEnded]);

  return (
    <>
      <Unsaved store={store} />
      <Screens {...practising} supply={supplies.whole} />
    </>
  );
}
