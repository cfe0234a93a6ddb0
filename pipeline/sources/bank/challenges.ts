import type { Challenge } from '../../../schemas/challenge.ts';
import { kindOf } from '../../kinds/kinds.ts';
import { optionalHtml, renderHtml } from '../../markdown/html.ts';
import type { Question } from './question.ts';

/** Renders a question into what a game plays. Undefined fields vanish from the JSON. */
export function challengeOf({
  id,
  heading,
  body,
  hints,
  explanation,
  answers,
}: Question): Challenge {
  let gapCount = 0;
  const nextGap = (): number => gapCount++;
  return {
    id,
    heading: renderHtml(heading, { nextGap }),
    body: body.length > 0 ? renderHtml(body, { nextGap }) : undefined,
    hints: hints.length > 0 ? hints.map((hint) => renderHtml(hint)) : undefined,
    explanation: optionalHtml(explanation),
    ...kindOf(answers).played(answers),
  };
}
