import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fixture, folderWith, ROOT } from '../support/folders.ts';
import { start } from '../support/process.ts';

const bank = (count: number) =>
  Array.from({ length: count }, (_, n) => `## What follows ${n}?\n\n= ${n + 1}\n`).join('\n');

describe('a full disk', () => {
  const content = folderWith({ 'a.md': bank(2000) });
  const inShell = (script: string, cwd: string) =>
    spawnSync('sh', ['-c', `q() { "$NODE" "$BIN" "$@"; }; ${script}`], {
      cwd,
      encoding: 'utf8',
      env: { ...process.env, NODE: process.execPath, BIN: join(ROOT, 'bin/quizmill.js'), content },
    });

  test.for([
    'ulimit -f 64; q export "$content" --to gift > a.txt',
    'q check "$content" --json > /dev/full',
    'q --version > /dev/full',
  ])('fails %s', (script) => {
    const { status, stderr } = inShell(script, folderWith());
    expect(status).toBe(2);
    expect(stderr.match(/^error: The disk .*"standard output"/gm)).toHaveLength(1);
  });

  test('leaves the older file whole, and names it', () => {
    const folder = folderWith({ 'a.txt': 'older' });
    const script = 'ulimit -f 64; q export "$content" --to gift --out a.txt --force';
    const { status, stderr } = inShell(script, folder);
    expect([status, readdirSync(folder)]).toEqual([2, ['a.txt']]);
    expect(stderr).toMatch(/^error: The disk .*"a\.txt"/m);
    expect(stderr).not.toContain('Wrote');
    expect(readFileSync(join(folder, 'a.txt'), 'utf8')).toBe('older');
  });

  test('is not what a closed pipe means', () => {
    const script = '(q export "$content" --to json; echo "exit $?" >&2) | head -c 1';
    expect(inShell(script, folderWith()).stderr).toMatch(/^(.*….*\n)*exit 0\n$/);
  });
});

describe('Ctrl+C', () => {
  test.for([
    ['build', '--out', 'site'],
    ['export', '--to', 'scorm', '--out', 'a.zip'],
    ['dev', '--port', '0'],
  ])('stops %s, and leaves no file and no process', async ([command, ...flags]) => {
    const [out, temporary] = [folderWith(), folderWith()];
    const given = flags.map((flag, at) => (flags[at - 1] === '--out' ? join(out, flag) : flag));
    const { child, ended } = start([command!, folderWith({ 'a.md': bank(1) }), ...given], {
      TMPDIR: temporary,
      QUIZMILL_CACHE: folderWith(),
    });
    // Astro makes this folder, so it has started.
    const hasAstro = () =>
      readdirSync(temporary).some((name) => existsSync(join(temporary, name, '.astro')));
    await expect.poll(hasAstro, { timeout: 120_000, interval: 20 }).toBe(true);
    const { stdout: mine } = spawnSync('sh', ['-c', `cat /proc/${child.pid}/task/*/children`]);
    child.kill('SIGINT');
    expect(await ended).toContainEqual(expect.toBeOneOf([130, 'SIGINT']));
    expect([readdirSync(out), readdirSync(temporary)]).toEqual([[], []]);
    const children = String(mine).match(/\d+/g) ?? [];
    await expect.poll(() => children.filter((pid) => existsSync(`/proc/${pid}/cwd`))).toEqual([]);
  });

  test('stops a step that would never end, and takes away its drafts', async () => {
    const out = folderWith();
    // To write to a pipe that nobody reads is to wait for ever.
    execFileSync('mkfifo', [join(out, 'a.csv')]);
    const content = fixture('every-kind');
    const { child, ended } = start(['export', content, '--to', 'csv', '--out', join(out, 'a.csv')]);
    await expect.poll(() => readdirSync(out), { timeout: 120_000 }).toContain('media');
    child.kill('SIGINT');
    expect(await ended).toContainEqual(expect.toBeOneOf([130, 'SIGINT']));
    expect(readdirSync(out)).toEqual(['a.csv']);
  });
});
