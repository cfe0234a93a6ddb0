import { zipSync } from 'fflate';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folders.ts';
import { start } from '../support/process.ts';

/** A refusal that needs more than this has read what it should have refused. */
const CAPS = { NODE_OPTIONS: '--max-old-space-size=400' };
const GOOD = '## 1 + 1?\n\n= 2\n';
const aliases = [
  'a: &a0 [x, x, x, x, x, x, x, x, x]',
  ...Array.from(
    { length: 12 },
    (_, n) => `${n === 11 ? 'tags' : `b${n}`}: &a${n + 1} [${Array(9).fill(`*a${n}`).join(', ')}]`,
  ),
];
const table = (ask: string, rows: string) =>
  `---\ntype: table\nprompts:\n  - ask: "${ask}"\n    answer: b\n---\n| a | b |\n|--|--|\n${rows}`;

test.for([
  ['a file of 30 MB', () => GOOD.repeat(2_000_000), /larger than 20 MB/],
  ['100,000 questions in one bank', () => GOOD.repeat(100_000), /more than 20,000 questions/],
  [
    '1,000 options',
    () =>
      `## Which?\n\n- [x] a\n${Array.from({ length: 1000 }, (_, n) => `- [ ] ${n}\n`).join('')}`,
    /limit is 26/,
  ],
  ['quotes 5,000 deep', () => `${GOOD}\n${'>'.repeat(5000)} deep\n`, /nests more than 20/],
  ['15,000 brackets', () => `${GOOD}\n${'['.repeat(15_000)}\n`, /Markdown marks/],
  ['a bomb of YAML aliases', () => `---\n${aliases.join('\n')}\n---\n${GOOD}`, /alias/],
  [
    'YAML 9,000 deep',
    () => `---\ntags: ${'['.repeat(9000)}${']'.repeat(9000)}\n---\n${GOOD}`,
    /front-matter|setting-value/,
  ],
  ['a TeX macro that never ends', () => `${GOOD}\n$$\n\\def\\a{\\a\\a}\\a\n$$\n`, /bad-maths/],
  [
    'a template that loops',
    () => table('{{#each a}}{{#each a}}{{a}}{{/each}}{{/each}}', '| 1 | 2 |\n'),
    /template/,
  ],
  ['a table of 200,000 rows', () => table('{{a}}?', '| 1 | 2 |\n'.repeat(200_000)), /5,000 rows/],
] as const)('%s is refused', { timeout: 90_000 }, async ([, text, message]) => {
  const { ended, output } = start(['check', folderWith({ 'a.md': text() })], CAPS);
  expect((await ended)[0]).toBe(1);
  expect(output()).toMatch(message);
  expect(output()).not.toMatch(/\n\s+at |fault in Quizmill/);
});

test('a spreadsheet that unpacks to 300 MB is refused', { timeout: 90_000 }, async () => {
  const folder = folderWith({
    'a.xlsx': zipSync({ 'xl/workbook.xml': new Uint8Array(300_000_000) }, { level: 1 }),
  });
  const { ended, output } = start(
    ['import', join(folder, 'a.xlsx'), '--out', join(folder, 'out')],
    CAPS,
  );
  expect((await ended)[0]).toBe(1);
  expect(output()).toContain('[limit]');
});
