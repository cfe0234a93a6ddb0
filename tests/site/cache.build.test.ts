import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { loadContent } from '../../pipeline/content/load.ts';
import { filesUnder } from '../../pipeline/files/folders.ts';
import { fileHash } from '../../pipeline/files/hash.ts';
import { makePools } from '../../pipeline/pools/make-pools.ts';
import { readBank } from '../../pipeline/sources/bank/read-bank.ts';
import { readTopic } from '../../pipeline/verify/pools.ts';
import { verifySite } from '../../pipeline/verify/verify-site.ts';
import { folderWith, writeFiles } from '../support/folders.ts';
import { pixel } from '../support/pictures.ts';
import { build, copyOf, quizmill } from '../support/quizmill.ts';

vi.mock('../../pipeline/sources/bank/read-bank.ts', { spy: true });
vi.mock('../../pipeline/pools/make-pools.ts', { spy: true });
vi.mock('../../pipeline/verify/pools.ts', { spy: true });
afterEach(() => vi.unstubAllEnvs());

const TABLE = `---
type: table
prompts:
  - ask: What does {{animal}} say?
    answer: sound
explanation: '{{picture}}'
---

| animal | sound | picture |
| --- | --- | --- |
| cow | Moo | ![A cow](cow.png) |
| pig | Oink | pink |
| duck | Quack | white |
| sheep | Baa | woolly |
`;
const FILES = {
  'site.md': '---\ntitle: Farm\n---\n',
  'a.md':
    '## What is this?\n\n![A barn](barn.png)\n\n- [x] A barn, where the hay is kept dry through the winter\n- [ ] A pond\n- [ ] A sty\n\n## No answer?\n',
  'b.md': '## 1 + 1?\n\n= 2\n\n## 1 + 1?\n\n= 2\n\n## Lost?\n\n![A map](map.png)\n\n= yes\n',
  'sounds.md': TABLE,
  'barn.png': pixel(1),
  'cow.png': pixel(2),
};

const isFromAstro = (name: string) => name.startsWith('pages-');
const warm = folderWith();
const original = folderWith(FILES);
vi.stubEnv('QUIZMILL_CACHE', warm);
const firstSite = await build(original, undefined, '--skip-invalid');
await quizmill(['check', original]);

/** Astro is slow, and tests/site/build.test.ts holds its cached pages to fresh ones. */
function cacheOfPagesOnly() {
  const folder = folderWith();
  for (const name of filesUnder(warm).filter(isFromAstro))
    copyFileSync(join(warm, name), join(folder, name));
  return folder;
}

/** All that `check` and `build` say and write. */
async function outcome(content: string, cache: string, out = join(folderWith(), 'site')) {
  vi.stubEnv('QUIZMILL_CACHE', cache);
  const checked = await quizmill(['check', content, '--json']);
  const { code, stderr } = await quizmill(['build', content, '--out', out, '--skip-invalid']);
  const files = filesUnder(out).map((path) => [path, fileHash(readFileSync(join(out, path)))]);
  return { checked, code, stderr, files };
}

function edited(content: string, path: string, from: string, to: string) {
  const text = readFileSync(join(content, path), 'utf8');
  expect(text).toContain(from);
  return writeFiles(content, { [path]: text.replace(from, to) });
}

test.for<[string, (content: string) => unknown]>([
  ['no change', () => undefined],
  ['a new key', (content) => edited(content, 'b.md', '= 2', '= 3')],
  ['a line added above', (content) => edited(content, 'a.md', '## What', '\n## What')],
  ['a new picture of the same name', (content) => writeFiles(content, { 'barn.png': pixel(3) })],
  ['a picture removed', (content) => rmSync(join(content, 'barn.png'))],
  ['a missing picture added', (content) => writeFiles(content, { 'map.png': pixel(4) })],
  [
    'a lint rule turned off',
    (content) => edited(content, 'site.md', 'Farm', 'Farm\nlint-off: [long-answer]'),
  ],
  ["the site's language set", (content) => edited(content, 'site.md', 'Farm', 'Farm\nlang: da')],
  ["a table's cell edited", (content) => edited(content, 'sounds.md', 'Moo', 'Mooo')],
  ["a table's picture changed", (content) => writeFiles(content, { 'cow.png': pixel(5) })],
])('after %s, a cached build says and writes what a cold one does', async ([, change]) => {
  const content = copyOf(original);
  change(content);
  const cached = await outcome(content, warm, copyOf(firstSite));
  expect(cached.code).toBe(0);
  expect(cached).toEqual(await outcome(content, cacheOfPagesOnly()));
});

test('after an edit, only the edited bank is parsed, pooled and verified', async () => {
  vi.stubEnv('QUIZMILL_CACHE', warm);
  vi.clearAllMocks();
  await build(edited(copyOf(original), 'b.md', '= 2', '= 4'), undefined, '--skip-invalid');
  expect(vi.mocked(readBank).mock.calls.map(([{ path }]) => path)).toEqual(['b.md']);
  expect(vi.mocked(makePools).mock.calls.map(([{ card }]) => card.slug)).toEqual(['b']);
  expect(vi.mocked(readTopic).mock.calls.map(([, { slug }]) => slug)).toEqual(['b']);
});

test.for<[string, (own: Buffer, other: Buffer) => Uint8Array]>([
  ['emptied', () => Buffer.alloc(0)],
  ['cut short', (own) => own.subarray(0, -5)],
  ['changed within', (own) => Buffer.from(own.toString('latin1').replaceAll('e', 'o'), 'latin1')],
  ['changed past its digest', (own) => own.map((byte, at) => (at > 64 && byte === 65 ? 66 : byte))],
  ['swapped with another', (_, other) => other],
])('a cache whose entries are %s changes nothing', async ([, damage]) => {
  const cache = copyOf(warm);
  const names = filesUnder(cache).filter((name) => !isFromAstro(name));
  const entries = names.map((name) => readFileSync(join(cache, name)));
  names.forEach((name, at) =>
    writeFileSync(join(cache, name), damage(entries[at], entries.at(at - 1)!)),
  );
  expect(await outcome(original, cache)).toEqual(await outcome(original, cacheOfPagesOnly()));
});

test('a cache that cannot be written changes nothing', async () => {
  const expected = await outcome(original, warm);
  expect(await outcome(original, join(original, 'barn.png'))).toEqual(expected);
});

test('a file of the old site that was tampered with is not carried over', async () => {
  const old = copyOf(firstSite);
  const page = readFileSync(join(old, 'index.html'), 'utf8');
  writeFiles(old, { 'index.html': page.replace('Farm', 'Harm') });
  expect(await outcome(original, warm, old)).toEqual(await outcome(original, warm));
});

describe('a pass that the verifier remembers', () => {
  const faultsOf = (site: string, content: string) => {
    vi.stubEnv('QUIZMILL_CACHE', warm);
    return verifySite(site, loadContent(content), undefined, { remember: true }).diagnostics.map(
      ({ code }) => code,
    );
  };

  test('does not cover other content, and a failure is not remembered', () => {
    const content = edited(copyOf(original), 'b.md', '= 2', '= 2\n= 5');
    expect(faultsOf(firstSite, content)).toContain('wrong-key');
    expect(faultsOf(firstSite, content)).toContain('wrong-key');
  });

  test.for([false, true])('does not cover other bytes (listed anew: %s)', (isRelisted) => {
    const site = copyOf(firstSite);
    const textOf = (path: string) => readFileSync(join(site, path), 'utf8');
    const part = filesUnder(site, 'pools/').find((path) => textOf(path).includes('A pond'))!;
    const before = fileHash(textOf(part));
    edited(site, part, 'A pond', 'A lake');
    if (isRelisted) {
      const [was, is] = [before, fileHash(textOf(part))];
      const worker = fileHash(textOf('sw.js'));
      edited(site, 'sw.js', `.json","${was}"`, `.json","${is}"`);
      edited(site, 'quizmill.json', `.json":"${was}"`, `.json":"${is}"`);
      edited(site, 'quizmill.json', worker, fileHash(textOf('sw.js')));
    }
    expect(faultsOf(site, original)).toEqual([
      ...(isRelisted ? [] : ['changed-file']),
      'wrong-key',
    ]);
  });

  test('is not used by `verify`', async () => {
    vi.stubEnv('QUIZMILL_CACHE', warm);
    vi.clearAllMocks();
    await quizmill(['verify', firstSite, '--content', original]);
    expect(readTopic).toHaveBeenCalledTimes(3);
  });
});
