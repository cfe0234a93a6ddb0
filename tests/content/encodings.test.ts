import { expect, test } from 'vitest';
import { contentOf, problemsOf } from '../support/quizmill.ts';

const bankOf = (hex: string) =>
  Buffer.concat([Buffer.from('## Where?\n\n= '), Buffer.from(hex, 'hex'), Buffer.from('\n')]);
const keysOf = (files: Record<string, string | Uint8Array>) =>
  contentOf(files).banks.flatMap(({ questions }) => questions.map(({ answers }) => answers));

test.for([
  ['windows-1252', '426ce562e67280', 'Blåbær€'],
  ['windows-1250', 'a3f3649f', 'Łódź'],
  ['macintosh', '5a9f72696368', 'Zürich'],
  ['windows-1251', 'cceef1eae2e0', 'Москва'],
  ['Shift_JIS', '938c8b9e', '東京'],
])('%s is an error until site.md names it, and spoils no UTF-8 file', ([name, hex, word]) => {
  const files = { 'a.md': bankOf(hex!), 'b.md': '## Which?\n\n= Ærø' };
  expect(contentOf(files).diagnostics).toMatchObject([
    { line: 3, code: 'encoding', severity: 'error', fix: expect.stringContaining('"encoding: ') },
  ]);
  expect(keysOf({ ...files, 'site.md': `---\nencoding: ${name}\n---` })).toMatchObject([
    { accepted: [word] },
    { accepted: ['Ærø'] },
  ]);
});

test('site.md may itself be in the encoding that it names', () => {
  const site = (setting: string) =>
    Buffer.from(`---\ntitle: \xa3\xf3d\x9f\n${setting}---\n`, 'latin1');
  const bank = '## Q?\n\n= a';
  expect(contentOf({ 'site.md': site('encoding: windows-1250\n'), 'a.md': bank }).site.title).toBe(
    'Łódź',
  );
  expect(problemsOf({ 'site.md': site(''), 'a.md': bank })).toEqual(['site.md:2 encoding']);
});

test('an unknown encoding is an error', () => {
  const files = { 'site.md': '---\nencoding: polish\n---', 'a.md': '## Q?\n\n= a' };
  expect(problemsOf(files)).toEqual(['site.md:2 setting-value']);
});

test('a question may be about the replacement character', () => {
  expect(keysOf({ 'a.md': '## Which?\n\n= \uFFFD' })).toMatchObject([{ accepted: ['\uFFFD'] }]);
});
