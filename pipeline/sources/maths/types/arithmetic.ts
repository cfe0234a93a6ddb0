import type { Group, MathsType, Setting } from '../problem.ts';
import { numbersIn, pairsOf, spread, type Range } from '../range.ts';

/** Enough that nothing repeats within 100, and no more. */
const POOL_SIZE = 120;
const ANY: Range = [0, 1000];
/** Each of these becomes a box in the picture. */
const GROUPS: Range = [1, 20];

interface Operation {
  name: string;
  operation: string;
  ranges: Record<string, Range>;
  operands: (range: Setting['range']) => [number, number][];
  result: (first: number, second: number) => number;
  /** The slips of this operation alone, by kind. Anyone can also miscount. */
  slips: (first: number, second: number) => { telling: number[]; otherOperation: number };
  picture: (first: number, second: number) => Group[];
}

function typeOf({
  name,
  operation,
  ranges,
  operands,
  result,
  slips,
  picture,
}: Operation): MathsType {
  return {
    name,
    category: 'arithmetic',
    symbol: ({ say }) => say(`${name}-sign`),
    ranges,
    words: { [`${name}-sign`]: [], [`${name}-question`]: ['first', 'second'] },
    pool: ({ range }) =>
      spread(operands(range), POOL_SIZE).map((pair) => ({ operation, operands: pair })),
    problem: ({ operands: [first = 0, second = 0] }, { say }) => {
      const answer = result(first, second);
      const sum = `${first} ${say(`${name}-sign`)} ${second} =`;
      const { telling, otherOperation } = slips(first, second);
      // With one off alone, the right answer would always be the middle one of three in a row.
      const further = answer >= 20 ? 10 : 2;
      return {
        stimulus: { text: `${sum} ?`, spoken: '' },
        question: say(`${name}-question`, { first, second }),
        answer,
        slips: [
          telling,
          [answer - 1, answer + 1],
          [otherOperation, answer - further, answer + further],
          [answer - 2, answer + 2, answer + 3].slice(0, answer < 2 ? 3 : 2),
        ].map((kind) => kind.filter((value) => value >= 0)),
        picture: picture(first, second),
        explanation: `${sum} ${answer}`,
      };
    },
  };
}

function everyPair(range: Setting['range']): [number, number][] {
  return pairsOf(numbersIn(range('first')), numbersIn(range('second')));
}

function equalGroups(groups: number, count: number): Group[] {
  return Array.from({ length: groups }, () => ({ emoji: '🟠', count }));
}

export const addition = typeOf({
  name: 'addition',
  operation: 'add',
  ranges: { first: ANY, second: ANY },
  operands: everyPair,
  result: (a, b) => a + b,
  slips: (a, b) => ({
    // The forgotten carry.
    telling: (a % 10) + (b % 10) >= 10 && a + b >= 20 ? [a + b - 10] : [],
    otherOperation: Math.abs(a - b),
  }),
  picture: (a, b) => [
    { emoji: '🟠', count: a },
    { emoji: '🟣', count: b },
  ],
});

export const subtraction = typeOf({
  name: 'subtraction',
  operation: 'subtract',
  ranges: { first: ANY, second: ANY },
  operands: (range) => everyPair(range).filter(([a, b]) => a >= b),
  result: (a, b) => a - b,
  slips: (a, b) => ({
    // The ten that was borrowed, and then not taken away.
    telling: a % 10 < b % 10 && a >= 20 ? [a - b + 10] : [],
    otherOperation: a + b,
  }),
  picture: (a, b) => [
    { emoji: '🟠', count: a - b },
    { emoji: '❌', count: b },
  ],
});

export const multiplication = typeOf({
  name: 'multiplication',
  operation: 'multiply',
  ranges: { first: ANY, second: GROUPS },
  operands: everyPair,
  result: (a, b) => a * b,
  slips: (a, b) => ({
    // The neighbours in either table.
    telling: [a * (b - 1), a * (b + 1), (a - 1) * b, (a + 1) * b],
    otherOperation: a + b,
  }),
  picture: (a, b) => equalGroups(b, a),
});

export const division = typeOf({
  name: 'division',
  operation: 'divide',
  ranges: { divisor: GROUPS, quotient: ANY },
  operands: (range) =>
    pairsOf(numbersIn(range('divisor')), numbersIn(range('quotient'))).map(
      ([divisor, quotient]) => [divisor * quotient, divisor],
    ),
  result: (a, b) => a / b,
  slips: (a, b) => ({
    // Dividing by the neighbouring table, where that comes out even.
    telling: [a / (b - 1), a / (b + 1)].filter(Number.isInteger),
    otherOperation: a - b,
  }),
  picture: (a, b) => equalGroups(b, a / b),
});
