import type { ChallengeOf } from '../../../schemas/challenge.ts';
import type { Item } from './item.ts';
import type { Job } from './job.ts';

// The rules of typed answers that an LMS may lack.

export function tellOfLostCase(item: Item, { losses }: Job): void {
  if ('matchCase' in item.challenge && item.challenge.matchCase)
    losses.without(item, 'the rule that capital letters count');
}

/** What each gap accepts. Where any order will do, no right answer may be marked wrong for its place. */
export function acceptedInGaps({ gaps, anyOrder }: ChallengeOf<'gaps'>): string[][] {
  return anyOrder ? gaps.map((own) => [...new Set([...own, ...gaps.flat()])]) : gaps;
}

export function tellOfLostOrder(item: Item, { losses }: Job): void {
  const { challenge } = item;
  if (challenge.kind === 'gaps' && challenge.anyOrder && challenge.gaps.length > 1)
    losses.without(item, 'the rule that gaps in any order take each answer only once');
}
