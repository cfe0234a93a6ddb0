import { host } from '../document/host.ts';
import { siteRoot } from '../document/page.ts';
import { FIRST_PROFILE, Store } from './store.ts';

/** A site is known by its path, so that two sites on one origin share nothing. */
const site = siteRoot.pathname;

/** In sessionStorage: who plays in this tab. In localStorage: who does in a new one, or '' to ask. */
export const PLAYING_KEY = `quizmill:${site}:playing`;

/** Gives '' while nobody is chosen. */
function playing(): string {
  if (host.storage) return FIRST_PROFILE;
  try {
    return (
      sessionStorage.getItem(PLAYING_KEY) ?? localStorage.getItem(PLAYING_KEY) ?? FIRST_PROFILE
    );
  } catch {
    return FIRST_PROFILE;
  }
}

const profile = playing();
const mustAsk = !profile && !document.body.matches('.players, .desk');
if (mustAsk) location.replace(`${siteRoot.href}players/index.html#${location.href}`);
// The back button can bring a page back as it was, after another child has taken over.
onpageshow = () => playing() === profile || location.reload();

/** A page runs on until it has gone to ask, and must meanwhile touch nobody's progress. */
export const store = new Store(
  () => host.storage ?? (mustAsk ? sessionStorage : localStorage),
  site,
  profile,
);

/** Files answers, mends saves and caches the site. It waits, so that it delays no first question. */
export function startUpkeep(): void {
  import('./upkeep.ts').then(
    ({ tidyUpSoon }) => tidyUpSoon(store),
    () => undefined,
  );
}

// The feedback is drawn first.
store.onAnswer = () => setTimeout(startUpkeep);
setTimeout(startUpkeep, 8000);
