import { expect, test } from 'vitest';
import { LIMITS } from '../../pipeline/diagnostics/limits.ts';
import { OPTIONS, read } from '../bank/reading.ts';

const QUESTION = `\n## Ready?${OPTIONS}`;

test.each([
  ['title: 12:30\nid: 010', { title: '12:30', slug: '010' }],
  ['title: +45', { title: '+45' }],
  ['title: Fractions: part #1', { title: 'Fractions: part #1' }],
  ['TITLE:Rain\nLang:\tpt_br', { title: 'Rain', lang: 'pt-BR' }],
  ['lang: dk', { lang: 'da' }],
  ['tags: a, b; a', { tags: ['a', 'b'] }],
  ['tags:\n\t- a\n\t- 4', { tags: ['a', '4'] }],
  ['title: Rain\n\n# a note\n', { title: 'Rain' }],
  ['description: |\n  a\n  ----\ntitle: Rain', { title: 'Rain' }],
  ['title:', { title: 'Bank', lang: 'en' }],
])('%j is read as meant', (settings, bank) => {
  expect(read(`---\n${settings}\n---${QUESTION}`)).toMatchObject({ bank, problems: [] });
});

test.each([
  ['---\ntitel: Rain\n---', '2 error unknown-setting'],
  ['---\nlanguage: da\n---', '2 error unknown-setting'],
  ['---\nlang: Danish\n---', '2 error setting-value'],
  ['---\ndifficulty: 4\n---', '2 error setting-value'],
  ['---\ntitle: a\nTitle: b\n---', '3 error front-matter'],
  ['---\ntitle: "open\n---', '2 error front-matter'],
  ['---\ntags: *alias\n---', '2 error front-matter'],
  ['---\nid: !!js/function x\n---', '2 error front-matter'],
  ['---\ntitle: Rain', '1 error front-matter'],
  ['# Rain\n\n---\nlang: da\n---', '4 error front-matter'],
  ['lang: da\n', '1 error front-matter'],
  [`---\ntitle: ${'a'.repeat(LIMITS.frontMatterCharacters)}\n---`, '1 error front-matter'],
])('bad front matter %# skips the bank', (top, problem) => {
  expect(read(top + QUESTION)).toMatchObject({ problems: [problem], questions: [] });
});

test('a misspelt key gets a suggestion', () => {
  expect(read('---\nshufle: no\n---').diagnostics[0]!.fix).toBe('Did you mean "shuffle"?');
});

test('front matter in JavaScript is refused, and does not run', () => {
  const { problems } = read(`---js\n{ title: (globalThis.ran = true) }\n---${QUESTION}`);
  expect(problems).toEqual(['1 error front-matter']);
  expect('ran' in globalThis).toBe(false);
});

test('aliases cannot multiply', () => {
  const levels = [1, 2, 3, 4, 5].map((n) => `k${n}: &a${n} [${`*a${n - 1},`.repeat(9)}]`);
  const { problems } = read(`---\nk0: &a0 [x]\n${levels.join('\n')}\ntags: *a5\n---${QUESTION}`);
  expect(problems).toContain('8 error front-matter');
});

test('a rule above the first question is not front matter', () => {
  expect(read(`---${QUESTION}\n---`)).toMatchObject({ problems: [], questions: [{ line: 2 }] });
});

test.for(['---\n---', '\n--- \nlang: en\n---\t', '---YAML\r\nlang: en\r\n---\r\n'])(
  '%j leaves the question on its line',
  (top) => {
    const line = top.split('\n').length + 1;
    expect(read(top + QUESTION)).toMatchObject({ problems: [], questions: [{ line }] });
  },
);

test('a prompt may quote a setting', () => {
  expect(read(`## What does this set?\n\nlang: da\n${OPTIONS}\n---`).problems).toEqual([]);
});
