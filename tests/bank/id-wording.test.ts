import { expect, test } from 'vitest';
import { read } from './reading.ts';

// Saved progress hangs on these. Each question is shown otherwise than its id was made from.
test.each([
  [
    'a name that is shown again',
    '## Apollo 11: who?\n= a\n## Apollo 13: who?\n= a',
    ['wEJa5F5jv7', 'wEJZMz5bbt'],
  ],
  [
    'a number that is hidden among unnumbered questions',
    '## 1. One?\n= a\n## Two?\n= b\n## Three?\n= c',
    ['wEJMU4Btvr', 'wEJ7YcJHZy', 'wEJRO7khxn'],
  ],
  [
    'ordinals that are shown again',
    '## 1. verdenskrig?\n= a\n## 2. verdenskrig?\n= b',
    ['wEJ93Uy0pQ', 'wEJvmGm5ax'],
  ],
  ['a comment in a heading', '## Who <!-- check -->\n= a', ['wEJym6miJW']],
  ['a comment in the right option', '## Who?\n- [x] Dog <!-- right -->\n- [ ] Cat', ['wEJYfp7Jkb']],
  ['a comment in a typed answer', '## How many?\n= 12 <!-- a dozen -->', ['wEJj1Jywrc']],
  ['a comment in a gap', '## It is [[wet <!-- or damp -->]].', ['wEJrfNbqXf']],
  ['an indented comment', '## Who?\n\n  <!-- check -->\n\n= a', ['wEJGdHSGWn']],
  ['a comment over several lines', '## Who?\nThink. <!-- one\n\ntwo -->\n= a', ['wEJC7rVjhE']],
  ['a comment after a label', '## Who? {#who} <!-- check -->\n= a', ['wEJ5Xtd91y']],
  [
    'a comment that hides a numbered question',
    '## 1. One?\n= a\n\nSo. <!--\n## 2. Two?\n= b\n-->\n## Three?\n= c',
    ['wEJ04wxKjl', 'wEJRO7khxn'],
  ],
  [
    'questions that differ only in a comment',
    '## Who? <!-- 1 -->\n= a\n## Who? <!-- 2 -->\n= a',
    ['wEJLU0Eu7J', 'wEJbuvlqe2'],
  ],
  ['a link used as a comment', '## Who?\n\n[//]: # (check)\n\n= a', ['wEJ2y9LX2y']],
  [
    'formulas in brackets',
    '## Is \\( a_1 *b* \\{c\\} \\) odd?\n- [x] \\[ x^2 \\]\n- [ ] no',
    ['wEJCHkF3Fy'],
  ],
  ['a formula over several lines', '## Solve.\n\n\\[\nx^2 \\\\ y\n\\]\n\n= 3', ['wEJJutm5oz']],
  [
    'code that keeps its indent',
    '## Which?\n- [x] ```py\n  if a:\n      b\n  ```\n- [ ] no',
    ['wEJl2OPtHx'],
  ],
])('%s keeps its frozen id', (_, text, ids) => {
  expect(read(text).questions.map(({ id }) => id)).toEqual(ids);
});

test.each([
  ['## Apollo 11: who?\n= a\n## Apollo 13: who?\n= a', []],
  ['## Who? <!-- 1 -->\n= a\n## Who? <!-- 2 -->\n= a', ['3 warning twin-question']],
])('twins are told by what players see in %j', (text, problems) => {
  expect(read(text).problems).toEqual(problems);
});

test('a question says whether a label fixes its id', () => {
  const { bank } = read('## One {#a}\n= 1\n## Two\n= 2');
  expect(bank.questions.map(({ hasLabel }) => hasLabel)).toEqual([true, false]);
});
