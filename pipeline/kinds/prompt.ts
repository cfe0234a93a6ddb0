import { readFragment } from '../markdown/fragment.ts';
import type { BankLine } from '../markdown/line-roles.ts';
import { after, withoutBlankEnds, type Line } from '../markdown/lines.ts';
import type { RichText } from '../markdown/rich-text.ts';
import type { QuestionContext } from './context.ts';

export interface Prompt {
  heading: RichText;
  body: RichText;
  hints: RichText[];
}

export const HINT = /^\s{0,3}(?:>\s*)?[*_]{0,2}hint[*_]{0,2} ?:(?:[*_]{1,2}(?=\s))?\s*/i;

export function readPrompt(
  lines: BankLine[],
  context: QuestionContext,
  { gaps = false } = {},
): Prompt {
  const body: BankLine[] = [];
  const hints: Line[][] = [];
  let hint: Line[] | undefined;
  for (const line of withoutBlankEnds(lines)) {
    const label = line.role === 'code' ? undefined : HINT.exec(line.text)?.[0];
    if (label) hints.push((hint = [withoutLabel(line, label)]));
    else if (hint && line.role !== 'blank') hint.push(line);
    else if (hint?.every(({ text }) => text === '')) continue;
    else {
      hint = undefined;
      body.push(line);
    }
  }
  return {
    heading: readFragment([context.heading], context, { inline: true, gaps }),
    body: readFragment(body, context, { gaps }),
    hints: hints.map((each) => readFragment(each, context)).filter((text) => text.length > 0),
  };
}

/** In `*Hint: look up*` the emphasis opens before the label, and must stay open. */
function withoutLabel(line: Line, label: string): Line {
  const [opening = '', closing] = label.match(/[*_]+/g) ?? [];
  const rest = after(line, label.length);
  return closing ? rest : { ...rest, text: opening + rest.text };
}
