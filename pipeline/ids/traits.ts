import { crc32 } from 'node:zlib';
import type { Traits } from '../../schemas/lock.ts';
import type { Answers, Question } from '../bank/question.ts';
import { compareText } from '../hash.ts';
import { appearance, type RichText } from '../markdown/rich-text.ts';
import type { Table } from '../table/table.ts';
import { folded, wordingOf, wordingOfText } from './wording.ts';

/** A question of today's content, which needs its lasting id. */
export interface Asked {
  /** The id that its file alone gives it. */
  born: string;
  line: number;
  hasLabel?: boolean;
  traits: Traits;
}

export function askedInBank(questions: readonly Question[]): Asked[] {
  return questions.map(({ id, line, hasLabel, heading, body, answers }) => ({
    born: id,
    line,
    hasLabel,
    traits: { asks: `${wordingOf(heading)} ${wordingOf(body)}`.trim(), ...answerTraits(answers) },
  }));
}

function answerTraits(answers: Answers): Omit<Traits, 'asks'> {
  switch (answers.kind) {
    case 'single':
    case 'multiple': {
      const looks = (isRight: boolean): string =>
        answers.options
          .filter(({ correct }) => correct === isRight)
          .map(({ text }) => crc32(appearance(text)).toString(36))
          .sort()
          .join(' ');
      const right = answers.options.filter(({ correct }) => correct);
      return {
        key: inAnyOrder(right.map(({ text }) => wordingOf(text))),
        right: looks(true),
        wrong: looks(false),
      };
    }
    case 'text':
      return { key: [answers.accepted.map(typedWording)] };
    case 'number':
      return { key: [answers.accepted.map(({ text }) => typedWording(text))] };
    case 'gaps':
      return { key: answers.gaps.map((accepted) => accepted.map(typedWording)) };
    case 'order':
      return { key: answers.items.map((item) => [wordingOf(item)]) };
    case 'match':
      return { key: inAnyOrder(answers.pairs.map((pair) => pair.map(wordingOf).join(' → '))) };
  }
}

export function inAnyOrder(wordings: string[]): string[][] {
  return wordings.sort((a, b) => compareText(folded(a), folded(b))).map((each) => [each]);
}

/** 0.50 is the answer that 0,5 is. */
export function typedWording(text: string): string {
  const isDecimal = /^-?\d*[.,]\d+$/.test(text);
  return wordingOfText(isDecimal ? String(Number(text.replace(',', '.'))) : text);
}

/** A row is known by its cells, so that the prompt round them can be reworded. */
export function askedInTable({ prompts }: Table): Asked[] {
  const known = new Map<RichText, string[]>();
  const synonymsOf = (cell: RichText): string[] => {
    const synonyms = known.get(cell) ?? splitCell(cell);
    known.set(cell, synonyms);
    return synonyms;
  };
  const asked = new Map<string, Asked>();
  for (const { ask, column, statements } of prompts) {
    const asks = crc32(ask).toString(36);
    for (const { stem, row, shown, answer } of statements) {
      // Rows that say the same twice are one question.
      if (asked.has(stem)) continue;
      const traits = { asks, given: shown.map(synonymsOf), key: [synonymsOf(answer)], column };
      asked.set(stem, { born: stem, line: row.line, traits });
    }
  }
  return [...asked.values()];
}

function splitCell(cell: RichText): string[] {
  const marked = (nodes: RichText): RichText =>
    nodes.map((node) => {
      if (node.type === 'text') return { ...node, value: node.value.replace(/;|,\s/g, ' ¦ ') };
      return 'children' in node ? ({ ...node, children: marked(node.children) } as never) : node;
    });
  return wordingOf(marked(cell))
    .split('¦')
    .map((each) => each.trim())
    .filter(Boolean);
}
