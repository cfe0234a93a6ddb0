import { descendants, type RichText } from '../../markdown/rich-text.ts';
import type { BankLine } from '../layout/line-roles.ts';
import { mayHoldGap } from '../layout/sections.ts';
import { HINT } from '../prompt.ts';
import type { Answers, QuestionContext } from '../question.ts';
import { checkCount, type Reading } from './reading.ts';
import { typedText } from './typed.ts';

/** The explanation starts at the first prose after the last gap. Pictures and code stay above it. */
export function divideAtLastGap(lines: BankLine[]): Omit<Reading, 'answers'> {
  const lastGap = lines.findLastIndex((line) => line.role !== 'code' && mayHoldGap(line));
  const start = lines.findIndex((line, index) => {
    const previous = lines[index - 1]?.role ?? 'blank';
    const startsBlock =
      previous === 'blank' ||
      previous === 'code' ||
      (line.role === 'quote' && previous !== 'quote');
    const isProse =
      line.role !== 'blank' && line.role !== 'code' && !/^\s*(!\[|\||\$\$)/.test(line.text);
    return index > lastGap && startsBlock && isProse && !HINT.test(line.text);
  });
  const end = start < 0 ? lines.length : start;
  return { prompt: lines.slice(0, end).map(shieldBars), explanation: lines.slice(end) };
}

/** In a table, the bar between two accepted answers would end the cell. */
function shieldBars(line: BankLine): BankLine {
  if (line.role === 'code' || !line.text.trimStart().startsWith('|')) return line;
  return {
    ...line,
    text: line.text.replace(/\[\[[^[\]]*\]\]/g, (gap) => gap.replace(/\\?\|/g, '\\|')),
  };
}

export function readGaps(prompt: RichText, context: QuestionContext): Answers {
  const gaps = [...descendants(prompt)].flatMap((node) =>
    node.type === 'gap' ? [[...new Set(node.value.split(/\\?\|/).map(typedText))]] : [],
  );
  checkCount(gaps.length, 'gap', 1, context);
  if (gaps.some((accepted) => accepted.includes(''))) {
    context.report.error(context.place, {
      code: 'empty-answer',
      cause: 'A gap in this question has an empty answer.',
      fix: 'Write the answer inside the brackets, with a bar only between answers: [[cools|condenses]].',
    });
  }
  const { matchCase, anyOrder } = context;
  return { kind: 'gaps', gaps, ...(matchCase && { matchCase }), ...(anyOrder && { anyOrder }) };
}
