import type { ComponentType } from 'preact';
import type { Topic } from '../../schemas/pool.ts';
import type { GameData } from '../../schemas/site.ts';
import { playedTopics, type Played } from '../play/pools/due.ts';
import { tidyUp } from '../storage/upkeep.ts';
import { Loading } from '../ui/Loading.tsx';
import { mount } from '../ui/mount.ts';
import { pageData } from '../document/page.ts';
import { store } from '../storage/device.ts';
import type { Store } from '../storage/store.ts';
import { withReceived } from '../play/assignments/gate.ts';

/** A received bank has no page of its own, and names the `route` that stands in for one. */
export type Titled = Topic & { title: string; listed: boolean; route?: string };

export interface PlayedProps {
  played: Played<Titled>[];
  store: Store;
}

/** Starts a page that is about the player's records in every topic. */
export function mountPlayed(View: ComponentType<PlayedProps>): void {
  tidyUp(store);
  withReceived(() => {
    const titled = (pageData as GameData).topics.map(({ topic, ...card }) => ({
      ...topic,
      ...card,
    }));
    mount(
      <Loading load={() => playedTopics(titled, store)}>
        {(played) => <View played={played} store={store} />}
      </Loading>,
    );
  });
}
