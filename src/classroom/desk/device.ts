import { siteRoot } from '../../document/page.ts';
import { Store } from '../../storage/store.ts';
import { Drawer } from './drawer.ts';
import { mend } from './mend.ts';

/** The desk belongs to the device, whichever pupil's profile is in use. */
const store = new Store(() => localStorage, siteRoot.pathname, 'desk');

export const wasMended = mend(store);
export const drawer = new Drawer(store);
