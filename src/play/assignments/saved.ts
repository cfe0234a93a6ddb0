import type { FirstAnswer, BankText, Received } from '../../../schemas/desk.ts';
import type { Store } from '../../storage/store.ts';
import { isCount, isRating, isText, listOf, shaped, those } from '../../storage/checks.ts';
import { isBankText } from './bank-text.ts';

// What a pupil has received, and has answered.

export type FirstAnswers = Partial<Record<string, FirstAnswer>>;

const isReceived = shaped<Received>({
  slug: isText,
  key: isText,
  fingerprint: isCount,
  title: isText,
  lang: isText,
  bank: (bank) => bank === null || isText(bank),
  game: isText,
  level: isRating,
  count: isCount,
  draw: isCount,
  ids: listOf(isText),
});

function isFirstAnswer(value: unknown): value is FirstAnswer {
  return value === true || listOf(isCount)(value) || listOf(isText)(value);
}

/** The newest comes first. A merged backup can list a quiz twice, once for each game that was set. */
export function readReceived(store: Store): Received[] {
  const slugs = new Set<string>();
  return those(store.read('received'), isReceived).filter(
    ({ slug }) => !slugs.has(slug) && slugs.add(slug),
  );
}

export function keepReceived(store: Store, received: Received, bankText?: BankText): void {
  if (bankText) store.write(`received:${received.slug}:bank`, bankText);
  store.write('received', [
    received,
    ...readReceived(store).filter(({ slug }) => slug !== received.slug),
  ]);
}

export function bankTextOf(store: Store, { slug }: Received): BankText | undefined {
  const saved = store.read(`received:${slug}:bank`);
  return isBankText(saved) ? saved : undefined;
}

/** What the last look at its questions found, for the pages that do not load them. */
export function hasChanged(store: Store, { slug }: Received): boolean {
  return store.read(`received:${slug}:changed`) === true;
}

export function noteChanged(store: Store, received: Received, isChanged: boolean): void {
  if (isChanged !== hasChanged(store, received))
    store.write(`received:${received.slug}:changed`, isChanged || undefined);
}

export function firstAnswers(store: Store, { slug }: Received): FirstAnswers {
  const saved = store.read(`received:${slug}:answers`) ?? {};
  return Object.fromEntries(Object.entries(saved).filter(([, answer]) => isFirstAnswer(answer)));
}

export function unanswered(store: Store, received: Received): string[] {
  const answers = firstAnswers(store, received);
  return received.ids.filter((id) => !answers[id]);
}

/** Games ask a question again and again. Only the first answer goes to the teacher. */
export function noteAnswer(
  store: Store,
  received: Received,
  id: string,
  answer: FirstAnswer,
): void {
  store.write(`received:${received.slug}:answers`, {
    [id]: answer,
    ...firstAnswers(store, received),
  });
}
