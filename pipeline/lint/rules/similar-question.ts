import { kindOf } from '../../kinds/kinds.ts';
import { plainText } from '../../markdown/rich-text.ts';
import type { Finding, Rule, Subject } from '../rule.ts';
import { wordsOf } from '../words.ts';

// Comparing every pair would be quadratic. A question is compared only with the last few that
// share its right answer and one of its rarest words.

const RARE_WORDS = 3;
const CANDIDATES_PER_WORD = 6;
/** The share of their words that two prompts must have in common. */
const ALIKE = 0.7;
/** An answer such as "True" suits many questions, so sharing it proves little. */
const STOCK_ANSWER_USES = 4;

interface Entry {
  subject: Subject;
  wording: string;
  words: Set<string>;
}

/** Whatever its capitals and full stops. */
function rightAnswer({ question: { answers } }: Subject): string {
  return JSON.stringify(kindOf(answers).idKey(answers)).toLowerCase().replaceAll('."', '"');
}

/** What must be the same in both: the right answer, and all code, media and numbers. */
function coreOf(subject: Subject): string {
  const { question, prompt } = subject;
  const core = [rightAnswer(subject), ...(prompt.match(/\d+|[+×÷=<>]| [-−*/] /g) ?? [])];
  if (prompt.includes('§')) {
    plainText([...question.heading, ...question.body], (node, inside) => {
      if (node.type === 'media') core.push(node.url);
      else if (/^(?:code|inlineCode|maths)$/.test(node.type)) core.push(inside.replace(/\s+/g, ''));
      return '';
    });
  }
  return core.join('\0');
}

function entryOf(subject: Subject): Entry {
  const words = wordsOf(subject.prompt);
  return { subject, wording: words.join(' '), words: new Set(words) };
}

function areAlike(a: Entry, b: Entry, isStock: boolean): boolean {
  if (isStock) return a.wording === b.wording;
  const shared = [...a.words].filter((word) => b.words.has(word)).length;
  return shared >= ALIKE * (a.words.size + b.words.size - shared);
}

function findAmong(group: Entry[]): Finding[] {
  const uses = new Map<string, number>();
  for (const { words } of group)
    for (const word of words) uses.set(word, (uses.get(word) ?? 0) + 1);
  const usesOf = (word: string): number => uses.get(word) ?? 0;
  const holders = new Map<string, Entry[]>();

  return group.flatMap((entry) => {
    const { question, options, key } = entry.subject;
    const rare = [...entry.words]
      .filter((word) => usesOf(word) > 1)
      .sort((a, b) => usesOf(a) - usesOf(b) || (a < b ? -1 : 1))
      .slice(0, RARE_WORDS);
    const isStock =
      group.length >= STOCK_ANSWER_USES || (key !== undefined && options.length === 2);
    const earlier = rare
      .flatMap((word) => holders.get(word) ?? [])
      .find((other) => areAlike(entry, other, isStock));
    for (const word of rare)
      holders.set(word, [...(holders.get(word) ?? []), entry].slice(-CANDIDATES_PER_WORD));
    if (!earlier) return [];
    return {
      question,
      cause: `This question asks much the same as the one on line ${earlier.subject.question.line}, and has the same answer.`,
      fix: 'Remove one, or make it ask something new.',
    };
  });
}

export const similarQuestion: Rule = {
  code: 'similar-question',
  check(subjects) {
    const groups = new Map<string, Subject[]>();
    for (const subject of subjects) {
      if (subject.options.some(({ hasMedia }) => hasMedia)) continue;
      const core = coreOf(subject);
      const group = groups.get(core);
      if (group) group.push(subject);
      else groups.set(core, [subject]);
    }
    return [...groups.values()].flatMap((group) =>
      group.length > 1 ? findAmong(group.map(entryOf)) : [],
    );
  },
};
