import type { Nodes } from 'mdast';
import type { Media, RichText } from '../../markdown/rich-text.ts';
import type { Answers, Question } from './question.ts';

/** Every picture and sound that a question shows. */
export function mediaOf({ heading, body, hints, explanation, answers }: Question): Media[] {
  const found: Media[] = [];
  const visit = (node: Nodes): void => {
    if (node.type === 'media') found.push(node);
    else if ('children' in node) node.children.forEach(visit);
  };
  for (const text of [heading, body, ...hints, explanation, ...textsOf(answers)])
    text.forEach(visit);
  return found;
}

function textsOf(answers: Answers): RichText[] {
  if ('options' in answers)
    return answers.options.flatMap(({ text, feedback }) => [text, feedback]);
  if (answers.kind === 'match') return answers.pairs.flat();
  return answers.kind === 'order' ? answers.items : [];
}
