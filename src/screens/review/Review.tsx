import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Topic } from '../../../schemas/pool.ts';
import mill from '../../ui/art/mill.svg?raw';
import { dueIn, type Played } from '../../play/pools/due.ts';
import { siteRoot, t } from '../../document/page.ts';
import { Practice } from '../../play/practice/Practice.tsx';
import type { Supply } from '../../play/practice/prepare.ts';
import { isOver } from '../../play/practice/round.ts';
import { readRound } from '../../play/practice/saved-round.ts';
import { dayOf, dueDay, readAnswers, type AnswerRecords } from '../../storage/answers.ts';
import type { Store } from '../../storage/store.ts';
import type { PlayedProps } from '../mount-played.tsx';

/** No topic's slug holds a colon. */
const SLUG = ':review';
const TOPICS_SHOWN = 5;

/** Practice's supply, made of what is due in every topic. */
function supplyOf(played: Played<Topic>[], store: Store): Supply {
  const homeOf = (id: string): Played<Topic> | undefined =>
    played.find(({ records }) => records[id]);
  const due = (): string[] =>
    played.flatMap(({ topic, records }) =>
      dueIn(readAnswers(store, topic.key), dayOf(Date.now())).filter((id) => records[id]),
    );
  const ids = due();
  return {
    topic: {
      slug: SLUG,
      key: '',
      lang: document.documentElement.lang,
      poolIndex: '',
      pools: [{ difficulty: null, count: ids.length, openers: [] }],
    },
    files: {
      poolIndex: () => Promise.resolve({ parts: [{ hash: '', difficulty: null, ids }] }),
      part: () => Promise.resolve([]),
      challenge: async (id) => homeOf(id)?.files.challenge(id),
    },
    records: () => {
      const stillDue = new Set(due());
      const all: AnswerRecords = Object.assign(
        {},
        ...played.map(({ topic }) => readAnswers(store, topic.key)),
      ) as AnswerRecords;
      // What is due does not count as learned until it has been answered again.
      return Object.fromEntries(
        ids.map((id) => [
          id,
          all[id]?.map((value, at) => (at === 2 && stillDue.has(id) ? 0 : value)),
        ]),
      ) as AnswerRecords;
    },
    langOf: (id) => homeOf(id)?.topic.lang,
  };
}

function DueTopics({ played }: Pick<PlayedProps, 'played'>): JSX.Element | null {
  const due = played
    .map(({ topic, records }) => ({ topic, count: dueIn(records, dayOf(Date.now())).length }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  return due.length === 0 ? null : (
    <ul class="due-topics">
      {due.slice(0, TOPICS_SHOWN).map(({ topic, count }) => (
        <li key={topic.slug}>
          <b>{count}</b> <bdi lang={topic.lang}>{topic.title}</bdi>
        </li>
      ))}
      {due.length > TOPICS_SHOWN && <li aria-hidden="true">…</li>}
    </ul>
  );
}

export function Review({ played, store }: PlayedProps): JSX.Element {
  const supply = useMemo(() => supplyOf(played, store), [played, store]);
  const saved = readRound(store, SLUG);
  const open = saved && !isOver(saved) ? saved : undefined;
  const count = supply.topic.pools[0]?.count ?? 0;
  const nextDay = played
    .flatMap(({ records }) => Object.values(records))
    .reduce((soonest, record) => Math.min(soonest, record ? dueDay(record) : Infinity), Infinity);
  return (
    <div class="column review-page">
      <header class="cover">
        <a class="back" href={siteRoot.href}>
          {t('home')}
        </a>
        {count > 0 && <div class="mill" dangerouslySetInnerHTML={{ __html: mill }} />}
        <h1>{t('reviewTitle')}</h1>
        <p>{t('reviewBlurb')}</p>
        <DueTopics played={played} />
      </header>
      {count > 0 || open ? (
        <Practice supply={supply} store={store} first={open} link="" />
      ) : (
        <section class="failed card">
          <div class="mill" dangerouslySetInnerHTML={{ __html: mill }} />
          <h2>{t(nextDay < Infinity ? 'allReviewed' : 'nothingYet')}</h2>
          <p>
            {nextDay < Infinity
              ? t('nextReview', { count: nextDay - dayOf(Date.now()) })
              : t('nothingYetAdvice')}
          </p>
          <a class="button" href={siteRoot.href}>
            {t('allQuizzes')}
          </a>
        </section>
      )}
    </div>
  );
}
