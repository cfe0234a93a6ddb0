import type { Nodes } from 'mdast';
import { kindOf } from '../../kinds/kinds.ts';
import type { Media } from '../../markdown/rich-text.ts';
import type { Question } from './question.ts';

/** Every picture and sound that a question shows. */
export function mediaOf({ heading, body, hints, explanation, answers }: Question): Media[] {
  const found: Media[] = [];
  const visit = (node: Nodes): void => {
    if (node.type === 'media') found.push(node);
    else if ('children' in node) node.children.forEach(visit);
  };
  for (const text of [heading, body, ...hints, explanation, ...kindOf(answers).texts(answers)])
    text.forEach(visit);
  return found;
}
