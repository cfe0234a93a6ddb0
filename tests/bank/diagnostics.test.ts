import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../pipeline/diagnostics/limits.ts';
import { fenced, OPTIONS, read } from './reading.ts';

const NEIGHBOUR = `\n## Still here?${OPTIONS}`;
const promptsOf = (text: string) => read(text).questions.map(({ prompt }) => prompt);

test.each([
  ['## Lost', '1 no-answers'],
  ['## Q?\n- \\[x\\] a\n- \\[ \\] b', '1 no-answers'],
  [`## Q?\n### Inner${OPTIONS}`, '1 no-answers', '2 heading-in-question'],
  ['- [x] a\n- [ ] b', '1 no-heading'],
  [`##${OPTIONS}`, '1 empty-prompt'],
  ['## Q\n- [ ] a\n- [ ] b', '1 no-tick'],
  ['## Q\n- [x] a', '1 too-few'],
  ['## Q {order}\n1. a', '1 too-few'],
  ['## Q {match}\n- a -> x\n- b -> x', '1 too-few'],
  ['## Q\n- [x] a b\n- [ ] a  b', '3 duplicate-option'],
  ['## Q {order}\n1. a\n2. a', '3 duplicate-option'],
  ['## Q {match}\n- a -> x\n- a -> y', '3 duplicate-option'],
  ['## Q\n- [x] a\n- [ ]', '3 empty-answer'],
  ['## Q\n=', '2 empty-answer'],
  ['## Q [[a||b]]', '1 empty-answer'],
  ['## Q\n- [x] a\n- b\n- [ ] c', '3 option-box'],
  [`## Q${OPTIONS}- [v] c`, '4 option-box'],
  [`## Q${OPTIONS}\nAnd this?\n\n- [x] c\n- [ ] d`, '5 run-together'],
  [`## Q${OPTIONS}- [ ] b\n\n- [x] c\n- [ ] d`, '6 run-together'],
  ['## Q\n= a\nAnd this?\n= b', '4 run-together'],
  [`## Q${OPTIONS}\n= 4`, '5 mixed-answers'],
  ['## Q\n= 4 ± 1\n= four', '2 mixed-answers'],
  [`## Q {order}${OPTIONS}`, '1 kind-mismatch'],
  ['## Q {single}\n- [x] a\n- [x] b', '1 kind-mismatch'],
  [`## Q {easy hard}${OPTIONS}`, '1 attribute-clash'],
  ['## Q\n= 1,000', '2 ambiguous-number'],
  ['## Q {number}\n= five', '2 bad-number'],
  ['## Q\n= 5 ± some', '2 bad-number'],
  ['## Q\n= 5 cm ± 1 mm', '2 bad-number'],
  ['## Q {order}\n2. a\n1. b', '3 order-numbers'],
  ['## Q {order}\n1. a\n2. b\n\nOr:\n\n1. c\n2. d', '7 two-lists'],
  ['## Q {match}\n- a -> x\n- b', '3 bad-pair'],
  ['## Q {match}\n- a -> x\n- b -> y -> z', '3 bad-pair'],
  [`## Q\n$$\n\\frac{\n$$${OPTIONS}`, '2 bad-maths'],
  [`## Q\n$$\nx${OPTIONS}`, '2 bad-maths'],
  [`## Q\n\`\`\`js\nlet a${OPTIONS}`, '2 unclosed-fence'],
  [`## Q\nlet a\n\`\`\`\n\n- [x] A\n\nlet b\n\`\`\`\n\n- [x] B\n- [ ] C`, '3 unclosed-fence'],
  [`## Q\n<!-- note${OPTIONS}`, '2 unclosed-comment'],
  [`## Q ![a](a.pdf)${OPTIONS}`, '1 media-type'],
  [`## Q\n${'word '.repeat(LIMITS.questionCharacters / 5)}${OPTIONS}`, '1 limit'],
  [`## Q\n${'>'.repeat(LIMITS.nesting + 1)} deep\n${OPTIONS}`, '2 limit'],
  [`## Q\n${'a['.repeat(LIMITS.marksPerParagraph + 1)}${OPTIONS}`, '2 limit'],
])('error %#', (text, ...errors) => {
  expect(read(text + NEIGHBOUR).problems).toEqual(errors.map((e) => e.replace(' ', ' error ')));
  expect(promptsOf(text + NEIGHBOUR)).toEqual(['Still here?']);
});

test.each([
  [`## Q {hrad}${OPTIONS}`, '1 unknown-attribute'],
  [`## Q ![a](https://example.org/a.png)${OPTIONS}`, '1 remote-media'],
  [`## Q $\\frak{a$${OPTIONS}`, '1 bad-maths'],
  [`## Q${OPTIONS}- maybe`, '4 option-box'],
  [`## Q${OPTIONS}\n- [x] c\n- [ ] d`, '5 run-together'],
  ['## Q\n= $\\int x$', '2 typed-markup'],
  [`# What is rain?\n## Q${OPTIONS}`, '1 title-asks'],
  [`---\nauthor: me\n---\n## Q${OPTIONS}`, '2 unknown-setting'],
])('warning: %j', (text, warning) => {
  expect(read(text + NEIGHBOUR).problems).toEqual([warning.replace(' ', ' warning ')]);
  expect(promptsOf(text + NEIGHBOUR)).toHaveLength(2);
});

test('a diagnostic gives the place, the source line, the cause and the fix', () => {
  expect(read(`\n## Ready? {hrad}${OPTIONS}`).diagnostics).toEqual([
    {
      file: 'bank.md',
      line: 2,
      column: 11,
      severity: 'warning',
      code: 'unknown-attribute',
      sourceLine: '## Ready? {hrad}',
      cause: '"hrad" is not an attribute, so these braces show as text.',
      fix: 'Did you mean "hard"?',
    },
  ]);
});

describe('a broken fence swallows no later question', () => {
  test.each([
    ['never closed', '\n```js\nlet a', fenced('let b', 'js')],
    ['never opened', '\nlet a\n```', '\nlet b\n```'],
  ])('%s', (_, first, third) => {
    const text = `## One?${first}${OPTIONS}## Two?${OPTIONS}## Three?${third}${OPTIONS}`;
    expect(read(text).problems[0]).toMatch(/^[23] error unclosed-fence$/);
    expect(promptsOf(text)[0]).toBe('Two?');
  });
});

describe('limits', () => {
  const many = (count: number, line: (n: number) => string) =>
    Array.from({ length: count }, (_, n) => line(n)).join('\n');

  test('answers in a question', () => {
    const options = (count: number) => `## Q\n${many(count, (n) => `- [x] option ${n}0`)}`;
    expect(read(options(LIMITS.answersPerQuestion)).problems).toEqual([]);
    expect(read(options(LIMITS.answersPerQuestion + 1)).problems).toEqual(['1 error limit']);
  });

  test('questions in a bank', () => {
    const { problems } = read(many(LIMITS.questionsPerBank + 1, (n) => `## Q\n= ${n}`));
    expect(problems).toEqual([`${2 * LIMITS.questionsPerBank + 1} error limit`]);
  });
});
