import type { Kind } from '../../../schemas/challenge.ts';
import { LIMITS, withCommas } from '../../diagnostics/limits.ts';
import { readFragment } from '../../markdown/fragment.ts';
import { prose, type RichText } from '../../markdown/rich-text.ts';
import { braceGapIn } from '../../kinds/brace-gaps.ts';
import { readChoice } from '../../kinds/choice.ts';
import { divideAtLastGap, readGaps } from '../../kinds/gaps.ts';
import { readMatch, readOrder } from '../../kinds/lists.ts';
import { unquoted, type Reading } from '../../kinds/reading.ts';
import { readTyped } from '../../kinds/typed.ts';
import { startsItem } from './layout/line-roles.ts';
import type { Section } from './layout/sections.ts';
import { readPrompt } from './prompt.ts';
import type { Answers, QuestionContext, QuestionText } from './question.ts';

export type Draft = QuestionText & { answers: Answers };

const WRITTEN_AS: Record<Kind, string> = {
  single: 'options',
  multiple: 'options',
  text: '"=" lines',
  number: '"=" lines',
  gaps: '[[gaps]]',
  order: 'a list',
  match: 'a list',
};

/** Reads one question, or reports why it cannot be played. */
export function readQuestion(section: Section, context: QuestionContext): Draft | undefined {
  const { place, report } = context;
  const errorsBefore = report.errorCount;
  if (section.faulty || refuseLong(section, context)) return undefined;

  const reading = readAnswers(section, context);
  const parts = reading ?? divideAtLastGap(section.lines);
  const prompt = readPrompt(parts.prompt, context, !reading);
  const answers = reading?.answers ?? readGaps([...prompt.heading, ...prompt.body], context);
  const explanation = withoutOuterRules(unquoted(readFragment(parts.explanation, context)));

  const braceGap =
    answers.kind === 'gaps' && braceGapIn(prose([...prompt.heading, ...prompt.body]));
  if (braceGap) report.warn(place, braceGap);

  const asked = section.attributes.kind;
  if (asked && WRITTEN_AS[asked] !== WRITTEN_AS[answers.kind]) {
    report.error(place, {
      code: 'kind-mismatch',
      cause: `This question is marked {${asked}}, but its answers are ${WRITTEN_AS[answers.kind]}.`,
      fix: `Write them as ${WRITTEN_AS[asked]}, or remove {${asked}}.`,
    });
  }
  if (prompt.heading.length + prompt.body.length === 0 && report.errorCount === errorsBefore) {
    report.error(place, {
      code: 'empty-prompt',
      cause: 'This question asks nothing.',
      fix: 'Write the question in the heading or below it.',
    });
  }
  return report.errorCount === errorsBefore ? { ...prompt, answers, explanation } : undefined;
}

/** Gives undefined for gaps, whose answers are inside the prompt. */
function readAnswers(
  { lines, attributes: { kind } }: Section,
  context: QuestionContext,
): Reading | undefined {
  const has = (role: string): boolean => lines.some((line) => line.role === role);
  if (has('option')) return readChoice(lines, kind, context);
  if (has('typed')) return readTyped(lines, kind, context);
  if (kind === 'order' && lines.some(startsItem)) return readOrder(lines, context);
  if (kind === 'match' && has('item')) return readMatch(lines, context);
  return undefined;
}

/** A rule between two questions is decoration. */
function withoutOuterRules(text: RichText): RichText {
  const isContent = ({ type }: RichText[number]): boolean => type !== 'thematicBreak';
  return text.slice(Math.max(0, text.findIndex(isContent)), text.findLastIndex(isContent) + 1);
}

function refuseLong({ start, lines }: Section, { place, report }: QuestionContext): boolean {
  const length = lines.reduce((sum, { text }) => sum + text.length + 1, start.text.length);
  if (length <= LIMITS.questionCharacters) return false;
  report.error(place, {
    code: 'limit',
    cause: `This question is longer than ${withCommas(LIMITS.questionCharacters)} characters.`,
    fix: 'Shorten it, and keep pictures in files of their own.',
  });
  return true;
}
