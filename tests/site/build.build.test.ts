import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { filesUnder } from '../../pipeline/files/folders.ts';
import { fileHash } from '../../pipeline/files/hash.ts';
import { OutputFolder } from '../../pipeline/site/output-folder.ts';
import { fixture, folderWith, writeFiles } from '../support/folders.ts';
import { start } from '../support/process.ts';
import { build, builtSite, copyOf, quizmill } from '../support/quizmill.ts';

const CONTENT = fixture('every-kind');
const site = await builtSite(CONTENT);
const bytesOf = (folder: string) =>
  Object.fromEntries(
    filesUnder(folder).map((path) => [path, fileHash(readFileSync(join(folder, path)))]),
  );

test('the same content gives the same bytes from another folder, locale and time zone', async () => {
  const out = join(folderWith(), 'site');
  const { ended } = start(['build', copyOf(CONTENT), '--out', out], {
    LC_ALL: 'tr_TR.UTF-8',
    TZ: 'Pacific/Apia',
    QUIZMILL_CACHE: folderWith(),
  });
  expect((await ended)[0]).toBe(0);
  expect(bytesOf(out)).toEqual(bytesOf(site));
});

test('another seed deals the pools anew, and an edit changes only its own files', async () => {
  const before = bytesOf(site);
  const newPools = (folder: string) =>
    Object.keys(bytesOf(folder)).filter((path) => path.startsWith('pools/') && !before[path]);
  expect(newPools(await build(CONTENT, undefined, '--seed', '2')).length).toBeGreaterThan(0);

  const edited = copyOf(CONTENT);
  writeFiles(edited, {
    'water.md': readFileSync(join(edited, 'water.md'), 'utf8').replace('Runoff', 'Drizzle'),
  });
  expect(newPools(await build(edited))).toHaveLength(2);
});

test('a site of banks holds no flags, and no file that GitHub Pages would hide', () => {
  expect(filesUnder(site).filter((path) => path.endsWith('.svg'))).toHaveLength(1);
  expect(filesUnder(site).filter((path) => /(^|\/)[._]/.test(path))).toEqual([]);
});

describe('the previous site stays whole', () => {
  test('when the content has an error', async () => {
    const out = copyOf(site);
    expect(
      (await quizmill(['build', folderWith({ 'a.md': '## Why?\n' }), '--out', out])).code,
    ).toBe(1);
    expect(bytesOf(out)).toEqual(bytesOf(site));
  });

  test('when writing fails half way', async () => {
    const out = copyOf(site);
    const failing = new OutputFolder(out, CONTENT).replace(async (folder) => {
      writeFiles(folder, { 'index.html': 'half' });
      throw new Error('disk full');
    });
    await expect(failing).rejects.toThrow('disk full');
    expect(bytesOf(out)).toEqual(bytesOf(site));
    expect(readdirSync(dirname(out))).toEqual(['copy']);
  });

  test.for(['SIGINT', 'SIGKILL'] as const)('when the build is stopped by %s', async (signal) => {
    const [out, temporary] = [copyOf(site), folderWith()];
    const { child, ended } = start(
      ['build', folderWith({ 'a.md': '## 1 + 1?\n\n= 2\n' }), '--out', out],
      { TMPDIR: temporary, QUIZMILL_CACHE: folderWith() },
    );
    await expect
      .poll(() => readdirSync(temporary), { timeout: 60_000, interval: 10 })
      .not.toEqual([]);
    child.kill(signal);
    expect((await ended)[0]).not.toBe(0);
    expect(bytesOf(out)).toEqual(bytesOf(site));
  });

  test('when a build was killed between its two renames', () => {
    const out = copyOf(site);
    const scratch = join(dirname(out), `.copy.quizmill-${process.pid}`);
    mkdirSync(scratch);
    renameSync(out, join(scratch, 'old'));
    new OutputFolder(out, CONTENT);
    expect(bytesOf(out)).toEqual(bytesOf(site));
  });
});

describe('--out', () => {
  test.for([
    ['someone’s files', { 'essay.txt': 'mine' }, ''],
    ['another generator’s site', { 'index.html': 'mine', 'quizmill.json': '{}' }, ''],
    ['a file', { 'essay.txt': 'mine' }, 'essay.txt'],
  ] as const)('refuses %s', async ([, files, path]) => {
    const folder = folderWith(files);
    const before = bytesOf(folder);
    const { code, stderr } = await quizmill(['build', CONTENT, '--out', join(folder, path)]);
    expect([code, bytesOf(folder)]).toEqual([2, before]);
    expect(stderr).toContain('Nothing was changed');
  });

  test('refuses the folder that holds the content', async () => {
    const content = copyOf(CONTENT);
    expect((await quizmill(['build', content, '--out', dirname(content)])).code).toBe(2);
  });

  test('keeps what someone added to a site, and drops its own old files', async () => {
    const out = writeFiles(copyOf(site), { CNAME: 'quiz.example.org' });
    await build(CONTENT, out, '--seed', '2');
    const fresh = bytesOf(await build(CONTENT, undefined, '--seed', '2'));
    expect(bytesOf(out)).toEqual({ ...fresh, CNAME: fileHash('quiz.example.org') });
    expect(existsSync(join(out, 'index.html'))).toBe(true);
  });
});
