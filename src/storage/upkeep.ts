import { startCaching } from './offline-copy.ts';
import { t } from '../document/page.ts';
import { recover } from './recover.ts';
import { fileAnswers } from './schedule.ts';
import type { Store } from './store.ts';

/** Long enough for an answer's feedback to be drawn first. */
const PAUSE_MS = 600;

let hasStarted = false;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Brings the saves up to date, for a page that is about to read all of them. */
export function tidyUp(store: Store): void {
  if (!hasStarted) {
    hasStarted = true;
    if (recover(store)) tell(t('saveMended'));
    setTimeout(() => void startCaching(), PAUSE_MS);
  }
  fileAnswers(store);
}

export function tidyUpSoon(store: Store): void {
  clearTimeout(timer);
  timer = setTimeout(() => tidyUp(store), PAUSE_MS);
}

function tell(text: string): void {
  const notice = Object.assign(document.createElement('aside'), {
    className: 'notice',
    textContent: text,
  });
  notice.setAttribute('role', 'status');
  document.body.prepend(notice);
}
