import { Loading } from '../../ui/Loading.tsx';
import { mount } from '../../ui/mount.ts';
import { needsReload } from '../../document/stale-page.ts';

// Every device caches this script. It fetches one whose name starts with "desk" only when asked.
const load = (): Promise<typeof import('./desk-view.tsx')> =>
  import('./desk-view.tsx').catch(needsReload);

mount(<Loading load={load}>{({ Desk }) => <Desk />}</Loading>);
