import type { Setting } from '../../sources/maths/problem.ts';
import { around, isIn, sizeOf, type Rule } from './rule.ts';

interface Worked {
  answer: number;
  /** The number that each of the level's ranges must hold. */
  ranged: Record<string, number>;
  slips: number[];
  boxes: number[];
}

function ruleFor(
  name: string,
  operation: string,
  work: (a: number, b: number) => Worked,
  leastCount: Rule['leastCount'],
): [string, Rule] {
  const due: Rule['due'] = (facts, { range, say }) => {
    const [first, second, ...more] = facts.operands;
    if (facts.operation !== operation || first === undefined || second === undefined)
      return undefined;
    if (more.length > 0 || facts.emoji || facts.story) return undefined;
    const { answer, ranged, slips, boxes } = work(first, second);
    const sum = `${first} ${say(`${name}-sign`)} ${second} =`;
    const miscounts = around(answer, 1, 2, answer < 2 ? 3 : answer >= 20 ? 10 : 1);
    return {
      answer,
      isAllowed: Object.entries(ranged).every(([each, value]) => isIn(value, range(each))),
      slips: [...slips, ...miscounts].filter((value) => isIn(value, [0, Infinity])),
      stimulus: `${sum} ?`,
      questions: [say(`${name}-question`, { first, second })],
      option: String,
      explanation: `${sum} ${answer}`,
      boxes,
    };
  };
  return [name, { due, leastCount }];
}

function allPairs({ range }: Setting): number {
  return sizeOf(range('first')) * sizeOf(range('second'));
}

function pairsInOrder({ range }: Setting): number {
  const [low, high] = range('second');
  let count = 0;
  for (let first = range('first')[0]; first <= range('first')[1]; first += 1)
    count += Math.max(0, sizeOf([low, Math.min(first, high)]));
  return count;
}

/** Capped, so that damaged facts cannot ask for a huge list. */
function equalBoxes(boxes: number, each: number): number[] {
  return new Array<number>(Math.min(boxes, 100)).fill(each);
}

export const ARITHMETIC_RULES = [
  ruleFor(
    'addition',
    'add',
    (a, b) => ({
      answer: a + b,
      ranged: { first: a, second: b },
      slips: [a - b, b - a],
      boxes: [a, b],
    }),
    allPairs,
  ),
  ruleFor(
    'subtraction',
    'subtract',
    (a, b) => ({
      answer: a - b,
      ranged: { first: a, second: b },
      slips: a % 10 < b % 10 ? [a + b, a - b + 10] : [a + b],
      boxes: [a - b, b],
    }),
    pairsInOrder,
  ),
  ruleFor(
    'multiplication',
    'multiply',
    (a, b) => ({
      answer: a * b,
      ranged: { first: a, second: b },
      slips: [a + b, ...around(a * b, a, b)],
      boxes: equalBoxes(b, a),
    }),
    allPairs,
  ),
  ruleFor(
    'division',
    'divide',
    (a, b) => ({
      answer: a / b,
      ranged: { divisor: b, quotient: a / b },
      slips: [a - b, ...around(b, 1).map((neighbour) => a / neighbour)],
      boxes: equalBoxes(b, a / b),
    }),
    ({ range }) => sizeOf(range('divisor')) * sizeOf(range('quotient')),
  ),
];
