import type { Kind } from '../../schemas/challenge.ts';
import { choice } from './choice/choice.ts';
import { gaps } from './gaps/gaps.ts';
import type { QuestionKind, Written } from './kind.ts';
import { match } from './match/match.ts';
import { number } from './number/number.ts';
import { order } from './order/order.ts';
import { text } from './text/text.ts';

/** A question is read as the first of these that it is written as. */
export const KINDS = {
  single: choice,
  multiple: choice,
  number,
  text,
  order,
  match,
  gaps,
} satisfies Record<Kind, unknown>;

export type Answers = ReturnType<(typeof KINDS)[Kind]['read']>['answers'];

const IN_ORDER: QuestionKind<Answers>[] = Object.values(KINDS);

export function kindOf({ kind }: Answers): QuestionKind<Answers> {
  return KINDS[kind];
}

export function kindWrittenIn(written: Written): QuestionKind<Answers> | undefined {
  return IN_ORDER.find((kind) => kind.isWrittenIn(written));
}
