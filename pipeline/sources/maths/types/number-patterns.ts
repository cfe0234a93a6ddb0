import type { MathsType } from '../problem.ts';
import { numbersIn, pairsOf, spread } from '../range.ts';

const POOL_PER_DIRECTION = 60;
const SHOWN = 4;

/** Four numbers an even step apart, and what comes next. */
export const numberPatterns: MathsType = {
  name: 'number-patterns',
  category: 'logic',
  symbol: () => '→',
  ranges: { lowest: [0, 1000], step: [1, 100] },
  words: {
    'pattern-question': [],
    'rising-explanation': ['step', 'answer'],
    'falling-explanation': ['step', 'answer'],
  },
  pool: ({ range }) =>
    spread(
      pairsOf(numbersIn(range('lowest')), numbersIn(range('step'))),
      POOL_PER_DIRECTION,
    ).flatMap(([lowest, step]) => {
      // A falling pattern ends on the lowest number, so none is negative.
      const rising = numbersIn([0, SHOWN]).map((index) => lowest + index * step);
      return [rising, rising.toReversed()].map((row) => ({
        operation: 'continue',
        operands: row.slice(0, SHOWN),
      }));
    }),
  problem: ({ operands }, { say }) => {
    const [before = 0, last = 0] = operands.slice(-2);
    const step = last - before;
    const answer = last + step;
    return {
      stimulus: { text: `${operands.join(', ')}, ?` },
      question: say('pattern-question'),
      answer,
      // One off; a step too far, or a step back; two off.
      slips: [
        [answer - 1, answer + 1],
        [answer + step, before],
        [answer - 2, answer + 2, answer + 3],
      ].map((kind) => kind.filter((value) => value >= 0)),
      picture: [...operands, answer].map((count, index) => ({
        emoji: index < SHOWN ? '🟠' : '🟣',
        count,
      })),
      explanation: say(step > 0 ? 'rising-explanation' : 'falling-explanation', {
        step: Math.abs(step),
        answer,
      }),
    };
  },
};
