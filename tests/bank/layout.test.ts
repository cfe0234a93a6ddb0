import { describe, expect, test } from 'vitest';
import { fenced, only, OPTIONS, optionsOf, read } from './reading.ts';

const promptsOf = (text: string) => read(text).questions.map(({ prompt }) => prompt);

describe('headings', () => {
  test.each([1, 2, 3, 4, 5, 6])('a heading of level %i is a question', (level) => {
    expect(only(`${'#'.repeat(level)} Ready?${OPTIONS}`).prompt).toBe('Ready?');
  });

  test.each(['##Ready?', '## Ready? ##', 'Ready?\n---', '   ## Ready?', '##\tReady?'])(
    '%j is a heading',
    (heading) => expect(only(heading + OPTIONS).prompt).toBe('Ready?'),
  );

  test('other headings are the title and sections', () => {
    const { bank, questions, problems } = read(
      `# Rivers\n\nFor year 4.\n\n## Europe\n\nUnseen.\n\n### Long?${OPTIONS}\n## Asia\n\n### Wide?${OPTIONS}`,
    );
    expect(bank).toMatchObject({ title: 'Rivers', description: 'For year 4.' });
    expect(questions).toMatchObject([{ prompt: 'Long?', explanation: '' }, { prompt: 'Wide?' }]);
    expect(problems).toEqual(['7 warning unshown-text']);
  });

  test('a bank with no title is named after its file', () => {
    expect(read(`## Ready?${OPTIONS}`, 'a/big_rivers.md').bank.title).toBe('Big rivers');
  });

  test('a deeper heading below the answers is part of the explanation', () => {
    expect(only(`## Ready?${OPTIONS}\n### Why\n\nBecause.`).explanation).toBe('Why\nBecause.');
  });

  test('a "Q12." line starts a question of its own, with a warning', () => {
    const { questions, problems } = read(`## Q1. One?${OPTIONS}\nQ2. Two?${OPTIONS}`);
    expect(questions.map(({ prompt }) => prompt)).toEqual(['One?', 'Two?']);
    expect(problems).toEqual(['5 warning not-a-heading']);
  });

  test('code and comments hold no questions', () => {
    const example = fenced(`## Inner?${OPTIONS}`, 'md');
    expect(read(`## Outer?${example}${OPTIONS}<!--\n## Draft?${OPTIONS}-->`)).toMatchObject({
      questions: [{ prompt: `Outer?\n## Inner?${OPTIONS.trimEnd()}`, explanation: '' }],
      problems: [],
    });
  });
});

describe('numbering', () => {
  test.each([
    'Q#.',
    'Q#',
    '#.',
    '#)',
    'Question #:',
    'Q# -',
    'Q# :',
    '**Q#.**',
    'Frage #.',
    'Q#。',
  ])('"%s" is not shown', (form) => {
    const text = [1, 2].map((n) => `## ${form.replace('#', `${n}`)} Is it ${n}?${OPTIONS}`);
    expect(promptsOf(text.join(''))).toEqual(['Is it 1?', 'Is it 2?']);
  });

  test.each([
    [['1. maj er en fridag?']],
    [['3.14 is what?', '12:30 is when?']],
    [['1914. What began?', '1945. What ended?']],
    [['Apollo 11. Who flew?', 'Sputnik 1. When?']],
  ])('%j keep their numbers', (headings) => {
    expect(promptsOf(headings.map((each) => `## ${each}${OPTIONS}`).join(''))).toEqual(headings);
  });
});

describe('the prompt', () => {
  test('holds all that stands above the answers', () => {
    const { body } = only(
      `## Look\n\nWords.\n${fenced('code')}\n| a |\n| - |\n| 1 |\n\n![Map](m.png)\n\n![Tune](t.mp3)\n\n$$\nx\n$$\n\n- plain\n${OPTIONS}`,
    ).challenge;
    expect(body).toMatch(/Words.*<pre>.*<table>.*<img.*<audio.*<math.*<li>plain/s);
  });

  test.each(['Hint: Look up.', '**Hint:** Look up.', '> hint: Look up.', '*Hint: Look up.*'])(
    '%j is a hint',
    (hint) => {
      expect(only(`## Where?\n\n${hint}\n\nMore.\n${OPTIONS}`)).toMatchObject({
        prompt: 'Where?\nMore.',
        hints: ['Look up.'],
      });
    },
  );

  test('a link may be defined anywhere in the file', () => {
    const { challenge, explanation } = only(`## See [this][a]${OPTIONS}\n[a]: https://example.org`);
    expect(challenge.heading).toContain('href="https://example.org"');
    expect(explanation).toBe('');
  });

  test.each(['^1', 'note'])('the footnote [%s] is kept as text', (label) => {
    expect(only(`## Who?[${label}]${OPTIONS}\n[${label}]: Ibid`).explanation).toBe(
      `[${label}]: Ibid`,
    );
  });
});

describe('options', () => {
  test.each([
    '* [X] a\n* [ ] b',
    '+ [x] a\n+ [ ] b',
    '1. [x] a\n2. [ ] b',
    'a) [x] a\nb) [ ] b',
    '-[x] a\n-[] b',
    '[x] a\n[] b',
    '- [x]a\n- [ ]b',
    '- [ x ] a\n- [  ] b',
    '• [✓] a\n• [ ] b',
    '\t-\t[x]\ta\n\t-\t[ ]\tb',
    '-\u00A0[x]\u00A0a\n-\u00A0[\u00A0]\u00A0b',
    '- [x] a\n\n- [ ] b',
  ])('%j reads like the clean list', (list) => {
    expect(optionsOf(`## Which?\n${list}`)).toEqual(['*a', 'b']);
  });

  test('an indented quote is feedback, and what follows the last option is the explanation', () => {
    expect(
      only('## Which?\n- [ ] a\n  > Not a.\n- [x] b\n  > Yes.\n\n> Because.\n\n- a list\n\n---'),
    ).toMatchObject({
      options: [{ feedback: 'Not a.' }, { feedback: 'Yes.' }],
      explanation: 'Because.\na list',
    });
  });

  test.each([
    ['A', 'B'],
    [':', ':'],
    ['&shy;', '&shy;'],
    ['', ''],
    ['Option 1', 'Option 2'],
  ])('code below the placeholders %j and %j belongs to them, the last included', (a, b) => {
    const text = `## Which?\n- [ ] ${a}\n${fenced('one')}\n- [x] ${b}\n${fenced('two')}${fenced('why')}`;
    expect(optionsOf(text)).toEqual(['one', '*two']);
    expect(only(text).explanation).toBe('why');
  });

  test('a picture below each option belongs to it', () => {
    expect(optionsOf('## Which?\n- [x] Up\n\n![u](u.png)\n\n- [ ] Down\n\n![d](d.png)')).toEqual([
      '*Up\n![u](u.png)',
      'Down\n![d](d.png)',
    ]);
  });

  test.each([
    [fenced('why'), 'why'],
    ['[Source](https://example.org)', 'Source'],
    ['  Explicación: corta', 'Explicación: corta'],
    ['  https://example.org', 'https://example.org'],
    [`  It is ${'very '.repeat(15)}clear.`, `It is ${'very '.repeat(15)}clear.`],
  ])('%j below the last option alone is the explanation', (below, explanation) => {
    expect(only(`## Which?${OPTIONS}${below}`)).toMatchObject({
      options: [{ text: 'yes' }, { text: 'no' }],
      explanation,
    });
  });

  test('the last option may run over two lines', () => {
    expect(optionsOf(`## Which?${OPTIONS}  Never`)).toEqual(['*yes', 'no\nNever']);
  });

  test('a reference below the right option does not give it away', () => {
    expect(only('## Which?\n- [x] red\n  [Source](https://example.org)\n- [ ] b')).toMatchObject({
      options: [{ text: 'red' }, { text: 'b' }],
      explanation: 'Source',
    });
  });
});

describe('attributes and difficulty', () => {
  test.each(['Is it {1, 2}', 'Is it {}', 'Is it {x}', 'Is it {{hard}}', 'Is {hard} here'])(
    '%j stays text',
    (heading) => expect(only(`## ${heading}${OPTIONS}`).prompt).toBe(heading),
  );

  test.each([
    ['', '', null],
    ['', '{easy}', 1],
    ['difficulty: 2', '', 2],
    ['Difficulty: HARD', '', 3],
    ['difficulty: easy', '{#a Hard}', 3],
  ])('%j and %j give difficulty %j', (setting, attributes, difficulty) => {
    expect(only(`---\n${setting}\n---\n## Ready? ${attributes}${OPTIONS}`)).toMatchObject({
      prompt: 'Ready?',
      difficulty,
    });
  });
});
