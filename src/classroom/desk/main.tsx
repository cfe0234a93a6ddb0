import { Loading } from '../../ui/Loading.tsx';
import { mount } from '../../ui/mount.ts';
import { needsReload } from '../../document/stale-page.ts';
import '../../play/games.css';

// Every device caches this script. The rest is large, and comes only when it is asked for.
const load = (): Promise<typeof import('./desk-view.tsx')> =>
  import('./desk-view.tsx').catch(needsReload);

mount(<Loading load={load}>{({ Desk }) => <Desk />}</Loading>);
