import type { Challenge } from '../../../schemas/challenge.ts';
import { renderHtml } from '../../markdown/html.ts';
import { appearance, type RichText } from '../../markdown/rich-text.ts';
import type { Answers, Question } from './question.ts';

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
    ...renderAnswers(answers),
  };
}

function optionalHtml(text: RichText): string | undefined {
  return text.length > 0 ? renderHtml(text) : undefined;
}

function buttonHtml(text: RichText): string {
  return renderHtml(text, { links: false });
}

type AnswerFields<T> = T extends Challenge ? Omit<T, 'id' | 'heading'> : never;

function renderAnswers(answers: Answers): AnswerFields<Challenge> {
  switch (answers.kind) {
    case 'single':
    case 'multiple': {
      const options = answers.options.map(({ text, correct, feedback, last }) => ({
        html: buttonHtml(text),
        correct,
        feedback: optionalHtml(feedback),
        last: last || undefined,
      }));
      return { kind: answers.kind, arrangement: answers.arrangement, options };
    }
    case 'order':
      return { kind: 'order', items: answers.items.map(buttonHtml) };
    case 'match': {
      const choices = new Map(answers.pairs.map(([, right]) => [appearance(right), right]));
      const looks = [...choices.keys()];
      const rows = answers.pairs.map(([left, right]) => ({
        html: buttonHtml(left),
        choice: looks.indexOf(appearance(right)),
      }));
      return { kind: 'match', rows, choices: [...choices.values()].map(buttonHtml) };
    }
    default:
      return answers;
  }
}
