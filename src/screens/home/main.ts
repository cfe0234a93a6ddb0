import type { HomeData } from '../../../schemas/site.ts';
import { dueIn, playedTopics, type Played } from '../../play/pools/due.ts';
import { tidyUp } from '../../storage/upkeep.ts';
import { pageData, t } from '../../document/page.ts';
import { playerOf } from '../../storage/players.ts';
import { isOver } from '../../play/practice/round.ts';
import { readRound } from '../../play/practice/saved-round.ts';
import { dayOf, isLearned } from '../../storage/answers.ts';
import { store } from '../../storage/device.ts';
import { fill } from './fill.ts';
import { showOffline, showReminder } from './safekeeping.ts';
import { offerSearch } from './search.ts';
import './home.css';

type Topic = HomeData['topics'][number];

function learnedIn({ records }: Played<Topic>): number {
  return Object.values(records).filter(isLearned).length;
}

function showTopic({ count, slug }: Topic, known: number): void {
  const card = document.querySelector(`.topic[data-slug="${slug}"]`);
  if (!card) return;
  const round = readRound(store, slug);
  fill(card, '.count', known > 0 ? t('learned', { known, count }) : t('questions', { count }));
  fill(
    card,
    '.flag',
    round && !isOver(round) ? t('resume') : known === count ? `★ ${t('complete')}` : '',
  );
  Object.assign(card.querySelector('progress') ?? {}, { max: count, value: known });
}

async function showProgress(): Promise<void> {
  tidyUp(store);
  const { topics } = pageData as HomeData;
  const { name, picture } = playerOf(store);
  fill(document, '.player b', picture);
  if (name) fill(document, '.player bdi', name);
  for (const topic of topics) showTopic(topic, 0);
  showReminder(store);

  const played = await playedTopics(topics, store);
  for (const each of played) showTopic(each.topic, learnedIn(each));
  const count = played.reduce((sum, each) => sum + learnedIn(each), 0);
  const due = played.flatMap(({ records }) => dueIn(records, dayOf(Date.now()))).length;
  fill(document, '.total', count > 0 ? `★ ${t('totalLearned', { count })}` : '');
  fill(document, '.due', due > 0 ? String(due) : '');
}

document.querySelector('.stuck')?.remove();
offerSearch();
void showProgress();
void showOffline();
// The back button can bring the page back as it was, without running the script again.
addEventListener('pageshow', ({ persisted }) => {
  if (persisted) void showProgress();
});
