import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folders.ts';
import { quizmill } from '../support/quizmill.ts';

const HEADER = 'Question,Correct answer,Wrong answer 1\n';
const FIRST = `${HEADER}Which barks?,Cat,Dog\nWhich moos?,Cow,Hen\n`;
const FIXED = `${HEADER}Which barks?,Dog,Cat\nWhich moos?,Cow,Hen\n`;

const importInto = (out: string, name: string, text: string, ...flags: string[]) =>
  quizmill(['import', join(folderWith({ [name]: text }), name), '--out', out, ...flags]);
const filesIn = (folder: string) =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );

test.each(['animals.csv', 'animals (1).csv'])(
  'a corrected sheet called %s replaces its bank only when forced',
  async (name) => {
    const out = folderWith();
    await importInto(out, 'animals.csv', FIRST);
    const bank = join(out, 'animals.md');
    writeFileSync(bank, `---\nid: pets\n---\n\n${readFileSync(bank, 'utf8')}`);
    const before = filesIn(out);

    const second = await importInto(out, name, FIXED);
    expect(second).toMatchObject({ code: 1, stdout: expect.not.stringContaining('Imported') });
    expect(second.stderr).toMatch(
      /would replace ".*animals\.md".*another key.*Which barks\?[^]*--force/,
    );
    expect(filesIn(out)).toEqual(before);

    expect(await importInto(out, name, FIXED, '--force')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('replaced'),
    });
    expect(filesIn(out)).toEqual({
      'animals.md': expect.stringMatching(/^---\nid: pets\n[^]*\[x\] Dog/),
    });
    expect(await importInto(out, name, FIXED)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('kept'),
    });
  },
);

test('--force replaces no bank that asks other things, or answers in another language', async () => {
  const out = folderWith({
    'animals.md': '## Mine?\n\n= yes\n',
    'french.md': '## dog\n\n= chien\n',
  });
  const before = filesIn(out);
  await importInto(out, 'animals.csv', FIXED, '--force');
  await importInto(out, 'german.csv', 'Term,Definition\ndog,Hund', '--force');
  expect(filesIn(out)).toEqual({
    ...before,
    'animals-2.md': expect.stringContaining('barks'),
    'german.md': expect.stringContaining('Hund'),
  });
});

test('a key that contradicts another bank stops the import', async () => {
  const others = ['a', 'b', 'c'].map((word) => `## Type ${word}\n\n= ${word}\n`).join('\n');
  const out = folderWith({ 'mine.md': `## Which barks?\n\n- [x] Dog\n- [ ] Cat\n\n${others}` });
  const { code, stderr } = await importInto(out, 'animals.csv', FIRST, '--force');
  expect([code, readdirSync(out)]).toEqual([1, ['mine.md']]);
  expect(stderr).toMatch(/another key in ".*mine\.md", on line 1/);
});

test.each([
  ['a folder below', { 'unit/animals.md': '## Mine?\n\n= yes\n' }, '.'],
  ['a folder above', { 'animals.md': '## Mine?\n\n= yes\n' }, 'new/banks'],
  ['an id', { 'unit/mine.md': '---\nid: Animals\n---\n\n## Mine?\n\n= yes\n' }, 'other'],
])('a new bank does not take the name of one in %s', async (_, files, within) => {
  const root = folderWith({ 'site.md': '---\ntitle: Ours\n---\n', ...files });
  const { stdout } = await importInto(join(root, within), 'animals.csv', FIXED);
  expect(stdout).toContain('animals-2.md');
  expect((await quizmill(['check', root])).code).toBe(0);
});

test('nothing stays of an import that cannot be written whole', async () => {
  const out = folderWith({ media: 'a file, where the folder is needed' });
  const text =
    '$CATEGORY: One\n\nA?{T}\n\n$CATEGORY: Two\n\n[html]<img src\\="data\\:image/png;base64,AQID">B?{T}';
  const { code, stdout, stderr } = await importInto(out, 'a.gift', text);
  expect([code, stdout, readdirSync(out)]).toEqual([2, '', ['media']]);
  expect(stderr).toMatch(/media.\w+\.png/);
});
