import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isError } from '../../pipeline/diagnostics/diagnostic.ts';
import { fixture } from '../support/folders.ts';
import { imported } from './reading.ts';

const sample = (name: string) => imported(name, readFileSync(join(fixture('misread'), name)));
const refused = {
  banks: [],
  diagnostics: [{ severity: 'error', cause: expect.stringContaining('written for people') }],
};

test('a quiz with a key under each question is read without its title and numbers', () => {
  expect(sample('loose-answer-line.md')).toMatchObject({
    read: [{ title: 'Weather' }],
    brief: [
      'Which tool measures air pressure? [single] Thermometer | *Barometer | Rain gauge',
      'Which cloud brings thunder? [single] Cirrus | Stratus | *Cumulonimbus',
    ],
    problems: [],
  });
});

test.each(readdirSync(fixture('misread')).filter((name) => /^loose-(?!answer-line)/.test(name)))(
  '%s is refused',
  (name) => {
    expect(sample(name)).toMatchObject(refused);
  },
);

test.each([
  [
    'statements',
    'Consider:\n1. Ice\n2. Tin\nWhich melts first?\nA. x\nB. y\nANSWER: A',
    'Consider:\n1. Ice\n2. Tin\nWhich melts first? [single] *x | y',
  ],
  [
    'a number and statements',
    '1. Consider:\n1. Ice\n2. Tin\nA. x\nB. y\nANSWER: A',
    'Consider:\n1. Ice\n2. Tin [single] *x | y',
  ],
  ['an ordinal', '1. maj er?\nA. x\nB. y\nANSWER: A', '1. maj er? [single] *x | y'],
  [
    'a comment of code',
    '# x is 2\nprint(x)\nA. 2\nB. x\nANSWER: A',
    '# x is 2\nprint(x) [single] *2 | x',
  ],
  [
    'a star that is no mark',
    'All?\nA. SELECT *\nB. SELECT ALL\nANSWER: A',
    'All? [single] *SELECT * | SELECT ALL',
  ],
  [
    'two letters in brackets',
    'Two?\nA. x\nB. y\nC. z\nAnswer: a) and c)',
    'Two? [multiple] *x | y | *z',
  ],
  [
    'a text that starts like a letter',
    'Worm?\nA. C. elegans\nB. y\nC. z\nAnswer: C. elegans',
    'Worm? [single] *C. elegans | y | z',
  ],
])('Aiken keeps %s', (_, text, brief) => {
  expect(imported('a.txt', text)).toMatchObject({ brief: [brief], problems: [] });
});

test.each([
  'One?\nA. ice\nB. tin\nAnswer: A) tin',
  'One?\nA. ice\nB. tin\nC. zinc\nAnswer: b) tin, c) zinc',
  'One?\nA. ice ✅\nB. tin\nAnswer: B',
  'One?\nA. ice\nB. tin\nTwo?\nA. ice\nB. tin\nAnswers: A, B',
  'One?\nA) ice    C) zinc\nB) tin    D) lead\nAnswer: A',
  '1. One?\nA. ice\nB. tin\n2. Is ice cold?\nAnswer: A',
])('the doubtful key of %j is an error', (text) => {
  const { banks, diagnostics } = imported('a.txt', text);
  expect([banks, diagnostics.some(isError)]).toEqual([[], true]);
});

test.each([
  ['a\tapple\nb\tball\nc\tcat', 3],
  ['1066\tHastings\n1215\tMagna Carta', 2],
  ['A. Lincoln\tsixteenth\nB. Obama\tforty-fourth', 2],
  ['+\tplus\n-\tminus\n*\ttimes', 3],
  ['# Put them in order\n1. Brook\n2. River', 1],
  ['1. Name a river.\n* Nile\n* The Nile\n\n2. Name a sea.\n* Baltic', 2],
])('%j is no loose quiz', (text, count) => {
  expect(imported('a.txt', text).questions).toHaveLength(count);
});

test.each([
  '1. Solve x^{T} = \\frac{1}{2}\na) 1\nb) 2 ✅',
  '1. Pick\n~~a) x~~\nb) \\frac{1}{2}',
  '# Order of operations\n\n1. What is 2+3*4?\n2. What is 5-1*2?',
  '1. Which tool?\nThermometer\n* Barometer',
  '1. Which tool?\n- Thermometer\n* Barometer\n- Rain gauge',
  '# Weather\n\n1. Which tool?\n- [x] a\n- [ ] b\n2. Which cloud?\n- [ ] c\n- [x] d',
  'Q:\tCapital of France?\nA:\tParis\nQ:\tCapital of Peru?\nA:\tLima',
])('%j is taken for no other format', (text) => {
  expect(imported('a.txt', text)).toMatchObject(refused);
});

test.each([
  ['## Instructions\n1. Read\n2. Tick\n\n## Which?\n- [x] a\n- [ ] b', '1 not-a-question'],
  ['1. Explain rain.\n2. Which?\nA. a\nB. b\nAnswer: A', '1 not-a-question'],
  ['Half is \\(\\frac{1}{2}\\)\n\nWhich?{=a ~b}', '1 import-broken'],
])('what asks nothing in %j is reported', (text, problem) => {
  expect(imported('a.txt', text)).toMatchObject({
    brief: ['Which? [single] *a | b'],
    problems: [problem],
  });
});

const QUIZ = [
  {
    prompt: 'Which tool measures air pressure?',
    options: ['Thermometer', 'Barometer', 'Rain gauge'],
    key: 1,
  },
  {
    prompt: 'Name the cloud that brings thunder.',
    options: ['Cirrus', 'Stratus', 'Cumulonimbus'],
    key: 2,
  },
  { prompt: 'What is frozen dew called?', options: ['Frost', 'Hail', 'Sleet'], key: 0 },
];
const INSTRUCTION = 'Choose one answer.';
const MEANT = QUIZ.map(
  ({ prompt, options, key }) =>
    `${prompt} [single] ${options.map((text, index) => (index === key ? `*${text}` : text)).join(' | ')}`,
);

// N is a question's number, a and A an option's letter, 1 its number, and @ the text.
const habits = fc.record({
  name: fc.constantFrom('quiz.txt', 'quiz.md', 'pasted.tsv'),
  title: fc.constantFrom(
    '',
    '# Weather\n\n',
    '# Weather\n',
    'Weather quiz\n\n',
    `# Weather\n\n${INSTRUCTION}\n\n`,
    'Name: ______\n______\n\n',
  ),
  question: fc.constantFrom(
    'N. @',
    'N) @',
    'N.\t@',
    'QN. @',
    'Question N: @',
    'Question N\n@',
    '**N. @**',
    '**N.** @',
    '### N. @',
    '## @',
    '@',
    'Q: @',
  ),
  option: fc.constantFrom(
    '{a}) @',
    '{A}. @',
    '({a}) @',
    '{A}: @',
    '{a})\t@',
    '{A}.\t@',
    '{A}\t@',
    '   {a}) @',
    '\t{a}. @',
    '- {a}) @',
    '* {a}) @',
    '   - {A}. @',
    '- @',
    '* @',
    '•\t@',
    '{1}. @',
    '{1})\t@',
    '   {1}. @',
  ),
  between: fc.constantFrom('\n', '\n', '\n', '\n\n', '\t', '   '),
  key: fc.constantFrom(
    ...[
      'Answer: {A}',
      'ANSWER: {a}',
      'Answer:\t{A}',
      'Answer: {A}) @',
      'Answer: @',
      'Answer: **{A}**',
      'Correct answer: ({a})',
      'Ans. {A}',
      '**Answer:** {A}',
      '> Answer: {A}',
      '- Answer: {1}',
      'Correct: {A}',
      '<details><summary>Show</summary>\n\nAnswer: {A}\n\n</details>',
      'Answer: {A}\nExplanation: It is so.',
    ].map((form) => ['under', form]),
    ...['**@**', '@ ✅', '✓ @', '@ (correct)', '@ *', '@*', '<u>@</u>'].map((form) => [
      'text',
      form,
    ]),
    ...['**@**', '*@*', '*@'].map((form) => ['line', form]),
    ...['## Answer key', 'Answers:', '**Solutions**'].map((form) => ['end', form]),
    ['above', 'Answer: {A}'],
    ['none', ''],
  ),
  gap: fc.constantFrom('\n', '\n\n'),
  apart: fc.constantFrom('\n', '\n\n', '\n\n---\n\n'),
});

function written({
  title,
  question,
  option,
  between,
  key: [where, form],
  gap,
  apart,
}: typeof habits extends fc.Arbitrary<infer T> ? T : never) {
  const fill = (pattern: string, text: string, index: number) =>
    pattern
      .replace('{a}', 'abc'[index])
      .replace('{A}', 'ABC'[index])
      .replace('{1}', String(index + 1))
      .replace('@', text);
  const questions = QUIZ.map(({ prompt, options, key }, number) => {
    const lines = options.map((text, index) => {
      const marked = (place: string, own: string) =>
        index === key && where === place ? fill(form, own, index) : own;
      return marked('line', fill(option, marked('text', text), index));
    });
    const told = (place: string) => where === place && fill(form, options[key], key);
    return [
      question.replace('N', String(number + 1)).replace('@', prompt),
      told('above'),
      lines.join(between),
      told('under'),
    ]
      .filter(Boolean)
      .join(gap);
  });
  const keys = QUIZ.map(({ key }, number) => `${number + 1}. ${'abc'[key]}`).join('\n');
  return `${title}${questions.join(apart)}\n${where === 'end' ? `\n${form}\n\n${keys}\n` : ''}`;
}

test('a loose quiz is read rightly or refused, however it is written', () => {
  let read = 0;
  fc.assert(
    fc.property(habits, (habit) => {
      const text = written(habit);
      const { brief, diagnostics } = imported(habit.name, text);
      // An instruction may be meant as part of the first question.
      const asked = brief.map((each) => each.replace(`${INSTRUCTION}\n`, ''));
      expect(MEANT, text).toEqual(expect.arrayContaining(asked));
      expect(diagnostics.some(isError), text).toBe(brief.length < QUIZ.length);
      read += Number(brief.length === QUIZ.length);
    }),
    { seed: 3, numRuns: 2000 },
  );
  // Refusing everything would pass the property too.
  expect(read).toBeGreaterThan(50);
});
