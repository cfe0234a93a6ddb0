import { expect, test } from 'vitest';
import { readBank } from '../../pipeline/sources/bank/read-bank.ts';
import { conflictsAmong, keyNotesOf } from '../../pipeline/lint/conflicts.ts';
import { choice, warningsOf, withSetting } from './linting.ts';

function conflicts(...texts: string[]) {
  const banks = texts.map((text, at) => {
    const path = `${'ab'[at]}.md`;
    const { bank } = readBank({ path, text, findMedia: (name) => ({ url: `media/${name}` }) });
    expect(bank.questions).toHaveLength(text.match(/^## /gm)!.length);
    return { path, keys: keyNotesOf(bank) };
  });
  return conflictsAmong(banks);
}

const VENUS = choice('Which planet is hottest?', 'Venus', 'Mercury');
const MERCURY = choice('Which planet is hottest?', 'Mercury', 'Venus');
const ticked = (prompt: string, options: string[], right: number[]) =>
  `## ${prompt}\n\n${options.map((text, at) => `- [${right.includes(at) ? 'x' : ' '}] ${text}\n`).join('')}\n`;

test('opposite keys are an error that names the other question', () => {
  expect([...conflicts(VENUS + MERCURY), ...conflicts(VENUS, MERCURY)]).toMatchObject([
    { file: 'a.md', line: 6, severity: 'error', cause: expect.stringContaining('line 1, but') },
    { file: 'b.md', line: 1, severity: 'error', cause: expect.stringContaining('line 1 of a.md') },
  ]);
});

test.for([
  [withSetting(VENUS + MERCURY, 'lint-off: all')],
  [withSetting(VENUS + MERCURY, 'shuffle: false')],
  [VENUS.replace('?', '? {#a}') + MERCURY.replace('?', '? {#b}')],
  [choice("What's hot?", 'Sun', 'Ice'), choice('What’s hot?', 'Ice', 'Sun')],
  [choice('Whales are fish.', 'True', 'False'), choice('Whales are fish.', 'False', 'True')],
  [choice('Which is right?', 'True', 'False') + choice('Which is right?', 'False', 'True')],
  [ticked('Primes?', ['2', '3', '4'], [0, 1]), ticked('Primes?', ['2', '3', '4'], [0])],
  ['## Smallest first {order}\n1. Ant\n2. Cat\n', '## Smallest first {order}\n1. Cat\n2. Ant\n'],
  [
    '## Young {match}\n- Cat -> kitten\n- Dog -> pup\n',
    '## Young {match}\n- Cat -> pup\n- Dog -> kitten\n',
  ],
])('a conflict: %j', (texts) => {
  expect(conflicts(...texts).map(({ code }) => code)).toEqual(['conflicting-answers']);
});

test.for([
  [VENUS, ticked('Which planet is hottest?', ['Mercury', 'Venus'], [1])],
  [VENUS + choice('Which planet is hottest?', 'Mercury', 'Mars')],
  [choice('Which is right?', 'True', 'False'), choice('Which is right?', 'False', 'True')],
  [choice('Red?', '![A](1.png)', '![B](2.png)') + choice('Red?', '![B](3.png)', '![A](4.png)')],
  [choice('Is ![it](1.png) red?', 'Yes', 'No') + choice('Is ![it](2.png) red?', 'No', 'Yes')],
  [choice('Is Co a metal?', 'Yes', 'No') + choice('Is CO a metal?', 'No', 'Yes')],
  [
    withSetting(choice('Gift?', 'married', 'poison'), 'lang: da'),
    withSetting(choice('Gift?', 'poison', 'married'), 'lang: de'),
  ],
  [
    ticked('Which are fish?', ['Cod', 'Eel', 'Cat', 'Both A and B', 'Both A and C'], [3]) +
      ticked('Which are fish?', ['Cod', 'Cat', 'Eel', 'Both A and B', 'Both A and C'], [4]),
  ],
  ['## Name a fish\n= cod\n## Name a fish\n= eel\n'],
])('no conflict: %j', (texts) => expect(conflicts(...texts)).toEqual([]));

test('its name is accepted under lint-off', () => {
  expect(warningsOf(withSetting(VENUS, 'lint-off: [conflicting-answers]'))).toEqual([]);
});
