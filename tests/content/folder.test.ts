import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadContent, type Content } from '../../pipeline/content/load.ts';
import { LIMITS } from '../../pipeline/diagnostics/limits.ts';
import { folderWith } from '../support/folders.ts';
import { pixel } from '../support/pictures.ts';
import { contentOf, problemsOf } from '../support/quizmill.ts';

const BANK = '## Hvad koster “blåbær” i €?\n\n= to\n';
const slugsOf = ({ banks }: Content) => banks.map(({ slug }) => slug);
const codesOf = ({ diagnostics }: Content) => diagnostics.map(({ code }) => code);

describe('decoding', () => {
  const utf16 = (text: string) => Buffer.from(text, 'utf16le');
  const western = Buffer.from('## Hvad koster \x93blåbær\x94 i \x80?\n\n= to\n', 'latin1');

  test.each([
    ['a byte-order mark', Buffer.from(`\uFEFF${BANK}`), []],
    ['UTF-16', utf16(`\uFEFF${BANK}`), []],
    ['big-endian UTF-16', utf16(`\uFEFF${BANK}`).swap16(), []],
  ])('%s reads like the clean file', (_, bytes, warnings) => {
    const content = contentOf({ 'a.md': bytes });
    expect(content.banks).toEqual(contentOf({ 'a.md': BANK }).banks);
    expect(codesOf(content)).toEqual(warnings);
  });

  test.each([
    ['a Word file', Buffer.from('PK\x03\x04\0\0')],
    ['UTF-16 with no mark', utf16(BANK)],
    ['Windows-1252', western],
    ['rich text', Buffer.from('{\\rtf1 text}')],
    ['mixed encodings', Buffer.concat([western, Buffer.from(BANK)])],
    ['Windows-1251', Buffer.from('## \xcf\xf0\xe8\xe2\xe5\xf2\n= a', 'latin1')],
  ])('%s is refused', (_, bytes) => {
    expect(problemsOf({ 'a.md': bytes })).toEqual(['a.md:1 encoding']);
  });
});

describe('files', () => {
  test('banks are found at any depth, but not among drafts and side files', () => {
    const content = contentOf({
      'Blåbær og is.MD': BANK,
      'deep/er/b.markdown': BANK,
      '_draft.md': BANK,
      '_old/c.md': BANK,
      '.hidden.md': BANK,
      'README.md': '## How do I play?\n\nOpen the site.',
      'notes.txt': BANK,
    });
    expect([slugsOf(content), codesOf(content)]).toEqual([['blåbær-og-is', 'b'], []]);
  });

  test.each([
    [{ 'b.md': 'Just words.' }, 'b.md:1 no-questions'],
    [{ 'b.md.txt': BANK }, 'b.md.txt:1 file-ending'],
    [{ 'a.markdown': BANK }, 'a.md:1 duplicate-bank'],
    [{ 'site.md': BANK }, 'site.md:3 site-file'],
    [{ 'site.md': 'title: Quiz' }, 'site.md:1 site-file'],
  ])('%j is reported', (files, problem) => {
    expect(problemsOf({ 'a.md': BANK, ...files })).toEqual([problem]);
  });

  test('an empty folder is an error', () => {
    expect(contentOf({}).diagnostics).toMatchObject([{ code: 'no-questions', severity: 'error' }]);
  });

  test("a bank takes the site's language unless it has its own", () => {
    const { banks } = contentOf({
      'site.md': '---\nlang: da\n---',
      'a.md': '## Halv?\n= 0,5',
      'b.md': `---\nlang: de\n---\n${BANK}`,
    });
    expect(banks.map(({ lang }) => lang)).toEqual(['da', 'de']);
  });

  test('a link out of the folder is not followed, and a broken one is reported', () => {
    const folder = folderWith({ 'in/a.md': BANK, 'out/b.md': BANK });
    symlinkSync(join(folder, 'out/b.md'), join(folder, 'in/b.md'));
    symlinkSync(join(folder, 'out'), join(folder, 'in/c'));
    symlinkSync(join(folder, 'gone'), join(folder, 'in/d.md'));
    const content = loadContent(join(folder, 'in'));
    expect(slugsOf(content)).toEqual(['a']);
    expect(codesOf(content)).toEqual(['link-outside', 'link-outside', 'unreadable']);
  });

  test.each([
    ['a.md', LIMITS.fileBytes],
    ['a.png', LIMITS.mediaBytes],
  ])('%s is refused above %i bytes', (name, limit) => {
    const folder = folderWith({ 'a.md': '## Q ![A](a.png)\n= a', 'a.png': 'x' });
    truncateSync(join(folder, name), limit + 1);
    expect(codesOf(loadContent(folder))).toEqual(['limit']);
  });
});

describe('media', () => {
  function showing(path: string, files: Record<string, string | Uint8Array> = {}) {
    const folder = folderWith({
      'secret.png': 'secret',
      'in/banks/a.md': `## Q\n\n![Map](${path})\n\n= a`,
      'in/banks/på tur.png': pixel(),
      'in/map.png': pixel(),
      ...files,
    });
    symlinkSync(join(folder, 'secret.png'), join(folder, 'in/link.png'));
    symlinkSync(folder, join(folder, 'in/_up'));
    return loadContent(join(folder, 'in'));
  }

  test.each([
    '../map.png',
    '/map.png',
    '..\\map.png',
    '../map.png?raw=true',
    'p%C3%A5%20tur.png',
    'på tur.png',
  ])('%j is found, and named by its bytes', (path) => {
    const content = showing(path);
    expect(codesOf(content)).toEqual([]);
    expect([...content.media.keys()]).toEqual([...showing('/map.png').media.keys()]);
    expect(content.media.size).toBe(1);
  });

  test.each([
    ['gone.png', 'media-missing'],
    ['../Map.png', 'media-missing'],
    ['../../secret.png', 'media-outside'],
    ['%2e%2e/%2e%2e/secret.png', 'media-outside'],
    ['../link.png', 'media-outside'],
    ['../_up/secret.png', 'media-outside'],
    ['C:/pictures/map.png', 'media-outside'],
    ['a.md', 'media-type'],
  ])('%j is refused as %s', (path, code) => {
    const content = showing(path);
    expect([codesOf(content), content.media.size, content.banks]).toEqual([[code], 0, []]);
  });

  test.each([
    ['<circle r="1"/><text>only one</text>', []],
    ['<script>x()</script>', ['media-script']],
    ['<s:script xmlns:s="http://www.w3.org/2000/svg"/>', ['media-script']],
    ['<g onload = "x()"/>', ['media-script']],
    ['<a href="java&#115;cript:x()"/>', ['media-script']],
    ['<foreignObject><iframe src="x"/></foreignObject>', ['media-script']],
  ])('an SVG holding %s gives %j', (markup, codes) => {
    expect(codesOf(showing('/a.svg', { 'in/a.svg': `<svg>${markup}</svg>` }))).toEqual(codes);
  });
});
