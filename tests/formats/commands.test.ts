import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fixture, folderWith, writeFiles } from '../support/folders.ts';
import { pixel } from '../support/pictures.ts';
import { quizmill } from '../support/quizmill.ts';

test('import writes banks that pass check, and overwrites nothing', async () => {
  const out = folderWith({ 'Rivers.md': '## Mine?\n\n= yes\n' });
  const files = readdirSync(fixture('formats')).map((name) => join(fixture('formats'), name));
  const first = await quizmill(['import', ...files, '--out', out]);
  expect(first.code).toBe(0);
  expect(first.stderr).toMatch(/rivers\.gift:18:1: warning: An essay/);
  expect(readFileSync(join(out, 'Rivers.md'), 'utf8')).toBe('## Mine?\n\n= yes\n');

  const again = await quizmill(['import', ...files, '--out', out]);
  expect(again.stdout).not.toContain('wrote');
  // The Moodle file's picture is three made-up bytes.
  writeFiles(out, { 'media/039058c6f2c0.png': pixel() });
  const checked = await quizmill(['check', out, '--json']);
  expect([checked.code, JSON.parse(checked.stdout).questions]).toEqual([0, 24]);
});

test('import copies pictures from beside the file, but follows no link out of its folder', async () => {
  const folder = folderWith({
    'private.png': 'private',
    'in/own.png': 'own',
    'in/site.csv': 'Question,Answer,Image\nA?,a,own.png\nB?,b,link.png',
  });
  symlinkSync(join(folder, 'private.png'), join(folder, 'in/link.png'));
  const out = join(folder, 'out');
  const { stderr } = await quizmill(['import', join(folder, 'in/site.csv'), '--out', out]);
  expect(readdirSync(out)).toEqual(['media', 'site-2.md']);
  expect(
    readdirSync(join(out, 'media')).map((name) => readFileSync(join(out, 'media', name), 'utf8')),
  ).toEqual(['own']);
  expect(stderr).toMatch(/site\.csv:3:1: warning: "link\.png" is not in/);
});

test('import writes the sound questions of a faulty file, and fails', async () => {
  const folder = folderWith({ 'a.gift': 'Fine?{T}\n\nOpen{=a' });
  const { code, stdout } = await quizmill(['import', join(folder, 'a.gift'), '--out', folder]);
  expect([code, stdout]).toEqual([1, expect.stringMatching(/Imported 1 question .* left out 1/)]);
});

test.each([
  [['import', 'absent.gift', '--out', 'x'], 'no file called'],
  [['import', 'a.gift'], '--out'],
  [['export', fixture('every-kind'), '--to', 'gift', '--topic', 'fire'], 'one of: tal, water'],
  [['export', '--to', 'qti'], 'needs a file'],
  [['export', '--to', 'gift', '--versions', '2'], 'does nothing'],
  [['export', '--to', 'print', '--count', '0'], 'from 1 to'],
  [['export', '--to', 'print', '--out', 'a.pdf'], 'saves as PDF'],
])('%j is a wrong call', async (args, words) => {
  expect(await quizmill(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(words) });
});

test('export writes pictures beside a sheet, or says that it cannot', async () => {
  const out = folderWith();
  await quizmill(['export', fixture('every-kind'), '--to', 'csv', '--out', join(out, 'a.csv')]);
  const [picture] = readdirSync(join(out, 'media'));
  expect(readFileSync(join(out, 'a.csv'), 'utf8')).toContain(`media/${picture}`);
  expect((await quizmill(['export', fixture('every-kind'), '--to', 'csv'])).stderr).toContain(
    '1 media file',
  );
});
