import { TYPED, type BankLine } from '../../markdown/line-roles.ts';
import { after, trimmed, type Line } from '../../markdown/lines.ts';
import type { QuestionContext } from '../context.ts';
import { checkCount } from '../reading.ts';
import { typedText } from './keys.ts';

/** A question's lines, divided at its first run of "=" lines. */
export interface TypedLines {
  body: BankLine[];
  /** What follows each "=". */
  keys: Line[];
  explanation: BankLine[];
}

export function divideAtKeys(lines: BankLine[]): TypedLines {
  const first = lines.findIndex((line) => line.role === 'typed');
  if (first < 0) return { body: lines, keys: [], explanation: [] };
  const length = lines.slice(first).findIndex(({ role }) => role !== 'typed' && role !== 'blank');
  const end = length < 0 ? lines.length : first + length;
  const keys = lines
    .slice(first, end)
    .filter((line) => line.role === 'typed')
    .map(keyOf);
  return { body: lines.slice(0, first), keys, explanation: lines.slice(end) };
}

export function checkKeys({ keys, explanation }: TypedLines, context: QuestionContext): void {
  checkCount(keys.length, 'answer', 1, context);
  for (const key of keys.filter(({ text }) => typedText(text) === '')) {
    context.report.error(key, {
      code: 'empty-answer',
      cause: 'No answer follows this "=".',
      fix: 'Write the answer after it, or remove the line.',
    });
  }
  const stray = explanation.find((line) => line.role === 'typed');
  if (stray) {
    context.report.error(stray, {
      code: 'run-together',
      cause:
        'Text stands between this answer and the ones above, so two questions may have run together.',
      fix: 'Keep the "=" lines together, or make the text a heading. To show this line as text, start it with "\\=".',
    });
  }
}

function keyOf(line: Line): Line {
  return trimmed(after(line, TYPED.exec(line.text)?.[0].length ?? 0));
}
