import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadContent } from '../../pipeline/content/load.ts';
import { folderWith } from '../support/folders.ts';
import { contentOf, problemsOf, quizmill } from '../support/quizmill.ts';

const QUIZ = '## Capital of Chile?\n\n= Santiago\n';
const draft = (setting: string, rest = '## Capital of Peru?\n\n= Lima\n') =>
  `---\n${setting}\n---\n\n${rest}`;
const slugsOf = (files: Record<string, string>) => contentOf(files).banks.map(({ slug }) => slug);

describe('a draft', () => {
  test.for([
    draft('draft: true'),
    draft('title: Next\nDraft: "Yes" # until Monday'),
    draft('draft:true').replaceAll('\n', '\r\n'),
    draft('draft: true\nlang: 7\ntitle: [', '## Half written?\n\n- [ ] no tick'),
    draft('type: table\ndraft: true', '| a |'),
  ])('is left out, errors and all: %j', (text) => {
    const { banks, tables, diagnostics, drafts } = contentOf({ 'a.md': QUIZ, 'next.md': text });
    expect([banks.length, tables, diagnostics, drafts.leftOut]).toEqual([1, [], [], ['next.md']]);
  });

  test('is published once it says false, and a word that is neither is an error', () => {
    expect(slugsOf({ 'next.md': draft('draft: false') })).toEqual(['next']);
    expect(problemsOf({ 'next.md': draft('draft: maybe') })).toEqual(['next.md:2 setting-value']);
    expect(slugsOf({ 'next.md': draft('title: A', '## A draft?\n\ndraft: true\n\n= no') })).toEqual(
      ['next'],
    );
  });

  test('is in no export of its folder, and is exported or checked when it is named', async () => {
    const folder = folderWith({ 'a.md': QUIZ, 'next.md': draft('draft: true') });
    const whole = await quizmill(['export', folder, '--to', 'gift']);
    expect(whole.stdout).not.toContain('Peru');
    expect(whole.stderr).toMatch(/Left out ".*next.md", which is a draft/);
    expect((await quizmill(['export', join(folder, 'next.md'), '--to', 'gift'])).stdout).toContain(
      'Peru',
    );
    expect((await quizmill(['check', join(folder, 'next.md')])).stdout).toContain('1 question');
  });

  test('alone is no site', async () => {
    const folder = folderWith({ 'next.md': draft('draft: true') });
    const { code, stderr } = await quizmill([
      'build',
      join(folder, 'next.md'),
      '--out',
      join(folderWith(), 'site'),
    ]);
    expect([code, stderr]).toEqual([1, expect.stringContaining('holds only drafts')]);
  });

  test('is read for its author', () => {
    const folder = folderWith({ 'next.md': draft('draft: true') });
    expect(loadContent(folder, undefined, { drafts: 'all' })).toMatchObject({
      banks: [{ slug: 'next' }],
      drafts: { read: ['next.md'], leftOut: [] },
    });
  });
});

describe('notes', () => {
  const boxes = '- [x] Book the hall\n- [ ] Order paper\n';
  test.for<[string, string, boolean, boolean]>([
    [
      'notes.md',
      `# Seating plan\n\nSeat 4 needs large print.\n\n## To do\n\n${boxes}`,
      true,
      false,
    ],
    ['week.md', `## TODO: Monday\n\n${boxes}`, true, false],
    ['plan.md', `## Huskeliste\n\n${boxes}`, true, false],
    ['notes.md', `## Monday\n\n${boxes}`, true, true],
    ['notes.md', '## Which note is this?\n\n- [x] C\n- [ ] D\n', false, true],
    ['verbs.md', '## To do\n\n- [x] faire\n- [ ] être\n\n## To be?\n\n= être', false, true],
    ['verbs.md', '---\ndraft: false\n---\n## To do\n\n- [x] faire\n- [ ] être\n', false, true],
  ])('%s holding %j', ([name, text, isNamed, isPublished]) => {
    const files = { 'a.md': QUIZ, [name]: text };
    expect(problemsOf(files)).toEqual(isNamed ? [`${name}:1 looks-like-notes`] : []);
    expect(slugsOf(files)).toHaveLength(isPublished ? 2 : 1);
  });
});
