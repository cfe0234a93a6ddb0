import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Terminal } from '../../pipeline/cli/terminal.ts';
import { fixture, folderWith, ROOT } from '../support/folders.ts';
import { quizmill } from '../support/quizmill.ts';

const GOOD = '## What is 2 + 2?\n\n= 4\n';
const BROKEN = `---\ntitel: Sums\n---\n\n## Pick one\n\n- [ ] a\n- [ ] b\n\n## Why?\n`;
const WARNED = GOOD + '\n' + GOOD;

describe('a call', () => {
  test.for([
    [[], 2],
    [['--help'], 0],
    [['build', '--help'], 0],
    [['biuld'], 2],
    [['check', '--nope'], 2],
    [['check', 'no/such/folder'], 2],
    [['build', fixture('every-kind'), '--seed', 'x'], 2],
    [['export', fixture('every-kind')], 2],
    [['export', fixture('every-kind'), '--to', 'morse'], 2],
    [['preview', 'no/such/folder'], 2],
    [['verify', 'no/such/folder'], 2],
  ] as const)('%j exits with %i, and no stack trace', async ([args, code]) => {
    const result = await quizmill([...args]);
    expect(result.code).toBe(code);
    expect(result.stdout + result.stderr).not.toMatch(/^$|\n\s+at /);
  });

  test('--version prints the package’s version', async () => {
    const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    expect((await quizmill(['--version'])).stdout).toBe(`${version}\n`);
  });
});

describe('check', () => {
  test.for([
    [GOOD, [], 0],
    [GOOD, ['--strict'], 0],
    [WARNED, [], 0],
    [WARNED, ['--strict'], 1],
    [BROKEN, [], 1],
    ['', [], 1],
  ] as const)('%j with %j exits with %i', async ([text, flags, code]) => {
    expect((await quizmill(['check', folderWith({ 'a.md': text }), ...flags])).code).toBe(code);
  });

  test('shows every problem in one run, with its place, source line, cause and fix', async () => {
    const { stdout } = await quizmill(['check', folderWith({ 'a.md': BROKEN })]);
    expect(stdout).toContain('a.md:2:1: error: There is no setting called "titel".');
    expect(stdout).toContain('2 | titel: Sums');
    expect(stdout).toContain('Fix: Did you mean "title"?');
    expect(stdout).toContain('a.md:5:1: error: No option is ticked');
    expect(stdout).toContain('a.md:10:1: error: "Why?" has no answers.');
  });

  test('--json keeps its promised shape, and annotations stay out of it', async () => {
    const folder = folderWith({ 'a.md': GOOD, 'b.md': '## Pick\n\n- [ ] a\n- [ ] b\n' });
    const { stdout, stderr } = await quizmill(['check', folder, '--json'], {
      GITHUB_ACTIONS: 'true',
      GITHUB_WORKSPACE: folder,
    });
    expect(JSON.parse(stdout)).toMatchObject({
      questions: 1,
      diagnostics: [
        {
          file: join(folder, 'b.md'),
          line: 1,
          column: 1,
          severity: 'error',
          code: 'no-tick',
          message: expect.stringContaining('[x]'),
        },
      ],
    });
    expect(stderr).toMatch(/^::error file=b\.md,line=1,col=1,title=no-tick::No option/);
  });
});

test('long work shows progress on standard error, and quick work none', () => {
  let [time, said] = [0, ''];
  const terminal = new Terminal({
    stdout: { write: () => 0 },
    stderr: { write: (text) => (said += text) },
    env: {},
    now: () => time,
  });
  terminal.progress('Reading', 0.1);
  time = 5000;
  terminal.progress('Reading', 0.5);
  expect(said).toBe('Reading… 50%\n');
});

describe('export --to json', () => {
  test('gives each question as plain data', async () => {
    const { stdout } = await quizmill(['export', fixture('every-kind'), '--to', 'json']);
    const water = JSON.parse(stdout).questions.filter(({ file }) => file === 'water.md');
    expect(water.map(({ kind }) => kind)).toEqual([
      'single',
      'multiple',
      'text',
      'number',
      'gaps',
      'order',
      'match',
      'single',
    ]);
    expect(water[0]).toMatchObject({
      source: 'bank',
      difficulty: 1,
      prompt: expect.stringContaining('What turns liquid water into vapour?'),
      explanation: 'The sun warms the surface, and the fastest molecules escape.',
      options: [
        { text: 'Condensation', correct: false },
        { text: 'Evaporation', correct: true },
        { text: 'Runoff', correct: false },
      ],
      answers: [],
      line: 5,
    });
    expect(water[2].answers).toEqual(['carbon dioxide', 'CO2']);
  });

  test('stops at an error, unless told to skip and list it', async () => {
    const folder = folderWith({ 'a.md': `${GOOD}\n## Why?\n` });
    expect(await quizmill(['export', folder, '--to', 'json'])).toMatchObject({
      code: 1,
      stdout: '',
    });
    const { code, stdout, stderr } = await quizmill([
      'export',
      folder,
      '--to',
      'json',
      '--skip-invalid',
    ]);
    expect([code, JSON.parse(stdout).questions.length]).toEqual([0, 1]);
    expect(stderr).toContain('a.md:5:1');
  });

  test('will not overwrite a bank', async () => {
    const folder = folderWith({ 'a.md': GOOD });
    expect(
      (await quizmill(['export', folder, '--to', 'json', '--out', join(folder, 'a.md')])).code,
    ).toBe(2);
    expect(readFileSync(join(folder, 'a.md'), 'utf8')).toBe(GOOD);
  });
});

test('init writes a starter that passes a strict check, and overwrites nothing', async () => {
  const folder = folderWith({ '.gitignore': 'mine' });
  expect((await quizmill(['init', folder])).code).toBe(0);
  expect(readFileSync(join(folder, '.gitignore'), 'utf8')).toBe('mine');
  expect(existsSync(join(folder, '.github/workflows/pages.yml'))).toBe(true);
  expect((await quizmill(['check', folder, '--strict'])).code).toBe(0);
});
