import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadContent } from '../../pipeline/content/load.ts';
import { filesUnder } from '../../pipeline/files/folders.ts';
import { verifySite } from '../../pipeline/verify/verify-site.ts';
import { damage, publishedIn, readJson } from '../support/damage.ts';
import { fixture, writeFiles } from '../support/folders.ts';
import { builtSite, copyOf, quizmill } from '../support/quizmill.ts';

const CONTENT = fixture('every-kind');
const site = await builtSite(CONTENT);
const content = loadContent(CONTENT);
const codesOf = (folder: string, from = content) =>
  verifySite(folder, from).diagnostics.map(({ code }) => code);
const kind = (wanted: string) => (challenge) => challenge.kind === wanted;

test('an undamaged site passes', async () => {
  const { code, stdout } = await quizmill(['verify', site, '--content', CONTENT, '--json']);
  expect([code, JSON.parse(stdout)]).toMatchObject([0, { questions: 9, diagnostics: [] }]);
});

// Each fault must be caught for what it is, and not only as a changed hash.
test.for([
  ['a missing field', 'schema', 'single', (it) => delete it.options[0].correct],
  ['an unknown field', 'schema', 'text', (it) => (it.bonus = 1)],
  [
    'a moved tick',
    'wrong-key',
    'single',
    (it) => it.options.forEach((option, at) => (option.correct = at === it.options.length - 1)),
  ],
  [
    'two ticks',
    'wrong-key',
    'single',
    (it) => it.options.forEach((option) => (option.correct = true)),
  ],
  ['a lost tick', 'wrong-key', 'multiple', (it) => (it.options[0].correct = false)],
  ['another typed answer', 'wrong-key', 'text', (it) => it.accepted.push('oxygen')],
  ['a wider tolerance', 'wrong-key', 'number', (it) => (it.accepted[0].tolerance = 5)],
  ['another word in a gap', 'wrong-key', 'gaps', (it) => (it.gaps = [['warms']])],
  ['a reversed order', 'wrong-key', 'order', (it) => it.items.reverse()],
  ['crossed pairs', 'wrong-key', 'match', (it) => it.choices.reverse()],
  ['a reworded prompt', 'wrong-text', 'single', (it) => (it.heading = 'What else?')],
  [
    'two equal options',
    'duplicate-option',
    'multiple',
    (it) => (it.options[1].html = ` ${it.options[0].html}`),
  ],
  [
    'a script',
    'unsafe-markup',
    'text',
    (it) => (it.heading += '<img src="media/x.png" onerror="x()">'),
  ],
  [
    'an id used twice',
    'duplicate-id',
    'order',
    (it) =>
      (it.id = publishedIn(site).find(({ challenge }) => challenge.kind === 'match')!.challenge.id),
  ],
] as const)('%s is caught as %s', ([, code, wanted, change]) => {
  const copy = copyOf(site);
  damage(copy, kind(wanted), change);
  expect(codesOf(copy)).toContain(code);
});

test.for([
  /^media\//,
  /^pools\//,
  /play\..*js$/,
  /css$/,
  /^practice\/water\/index.html$/,
  /^quizmill.json$/,
])('a missing file like %s is caught', (pattern) => {
  const copy = copyOf(site);
  rmSync(
    join(
      copy,
      filesUnder(copy).find((path) => pattern.test(path))!,
    ),
  );
  expect(codesOf(copy)).toContain('missing-file');
});

test('a file that the manifest has forgotten too is caught', () => {
  const copy = copyOf(site);
  const manifest = readJson(copy, 'quizmill.json');
  delete manifest.files[Object.keys(manifest.files).find((path) => path.endsWith('.svg'))!];
  expect(codesOf(writeFiles(copy, { 'quizmill.json': JSON.stringify(manifest) }))).toEqual([
    'missing-file',
  ]);
});

test('a file that the service worker has forgotten is caught', () => {
  const worker = readFileSync(join(site, 'sw.js'), 'utf8').replace(/\["pools\/[^\]]*\],/, '');
  expect(codesOf(writeFiles(copyOf(site), { 'sw.js': worker }))).toContain('not-offline');
});

test('an address from the domain’s root is caught', () => {
  const page = readFileSync(join(site, 'index.html'), 'utf8').replace('"./assets/', '"/assets/');
  expect(codesOf(writeFiles(copyOf(site), { 'index.html': page }))).toContain('absolute-url');
});

test('content that has changed since the build is caught, with exit code 1', async () => {
  const changed = writeFiles(copyOf(CONTENT), {
    'tal.md': '---\nlang: da\n---\n## Hvad er halvdelen af 1?\n\n= 2\n',
    'new.md': '## 1?\n\n= 1\n',
  });
  expect(codesOf(site, loadContent(changed)).sort()).toEqual([
    'not-in-content',
    'not-in-site',
    'not-in-site',
  ]);
  expect((await quizmill(['verify', site, '--content', changed])).code).toBe(1);
});
