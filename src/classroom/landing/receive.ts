import type { Assignment, Received } from '../../../schemas/desk.ts';
import { CHALLENGE_ID_LENGTH, TOPIC_KEY_LENGTH } from '../../../schemas/ids.ts';
import { readAnswers } from '../../storage/answers.ts';
import type { Store } from '../../storage/store.ts';
import { seededRandom } from '../../document/random.ts';
import { openQuiz, type Library } from '../../play/assignments/quiz.ts';
import { bankTextOf, readReceived, keepReceived } from '../../play/assignments/saved.ts';

function digits(length: number, ...seed: (string | number)[]): string {
  const random = seededRandom(...seed);
  return Array.from({ length }, () => Math.floor(random() * 36).toString(36)).join('');
}

function firstFree(make: (attempt: number) => string, isTaken: (name: string) => boolean): string {
  let attempt = 0;
  while (isTaken(make(attempt))) attempt += 1;
  return make(attempt);
}

/**
 * Keeps an assignment for the pupil. A draft gets a slug, a key and ids that nothing on this
 * device has, so whatever it calls itself, it reaches no other bank's records.
 */
export async function receive(
  assignment: Assignment,
  library: Library,
  store: Store,
): Promise<Received | undefined> {
  const quiz = await openQuiz(assignment, library);
  if (!quiz) return undefined;
  const { fingerprint, title, lang, challenges } = quiz;
  const { bank, game, level, count, draw } = assignment;
  const [slugOnSite, bankText] = typeof bank === 'string' ? [bank] : [null, bank];
  const assignments = readReceived(store);

  // A fingerprint is short enough to forge, so the text must be the same too.
  const known = assignments.find(
    (each) =>
      each.fingerprint === fingerprint &&
      each.bank === slugOnSite &&
      (bankTextOf(store, each) ?? bankText)?.text === bankText?.text,
  );
  const others = [...library.topics.map(({ topic }) => topic), ...assignments];
  const slug = firstFree(
    (attempt) => `shared-${digits(6, fingerprint, attempt)}`,
    (name) => others.some((each) => each.slug === name),
  );
  const key =
    others.find((each) => each.slug === slugOnSite)?.key ??
    firstFree(
      (attempt) => digits(TOPIC_KEY_LENGTH, fingerprint, attempt),
      (name) =>
        others.some((each) => each.key === name) ||
        Object.keys(readAnswers(store, name)).length > 0,
    );
  const stem = key + digits(CHALLENGE_ID_LENGTH - TOPIC_KEY_LENGTH - 2, slug);
  const ids = challenges.map(({ id }, index) =>
    bankText ? stem + index.toString(36).padStart(2, '0') : id,
  );
  const fresh = { slug, key, fingerprint, title, lang, bank: slugOnSite, level, count, draw, ids };
  const received = { ...(known ?? fresh), game };
  keepReceived(store, received, bankText);
  return received;
}
