import type { Received } from '../../../schemas/desk.ts';
import type { Store } from '../../storage/store.ts';
import { hasChanged, unanswered } from './saved.ts';
import { say } from './site.ts';

export function progressInWords(store: Store, received: Received): string {
  const [left, count] = [unanswered(store, received).length, received.ids.length];
  if (left === 0) return say('allAnswered');
  if (hasChanged(store, received)) return say('quizChanged');
  return say('answeredSoFar', { done: count - left, count });
}
