import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { exportAs } from '../../pipeline/formats/export/export-content.ts';
import type { ExportFormat } from '../../pipeline/formats/names.ts';
import { contentOf } from '../support/quizmill.ts';
import { imported } from './reading.ts';

async function exported(format: ExportFormat, bank: string, more = {}) {
  const { data, diagnostics, questions } = await exportAs(format, contentOf({ 'a.md': bank }), {
    seed: 1,
    versions: 1,
    ...more,
  });
  const text =
    typeof data === 'string'
      ? data
      : Object.values(unzipSync(data))
          .map((file) => strFromU8(file))
          .join();
  return { text, questions, told: diagnostics.map(({ line, cause }) => `${line} ${cause}`) };
}

const ORDER = '## Send a letter {order}\n\n1. Write it\n2. 0\n3. Post it: {a} = b\n';

test('an order has the setting without which Moodle refuses the file', async () => {
  expect((await exported('moodle-xml', ORDER)).text).toContain(
    '<shownumcorrect>1</shownumcorrect>',
  );
});

test('GIFT holds an order, without the escapes that Moodle would show', async () => {
  const { text, told } = await exported('gift', ORDER);
  expect(text).toContain(
    '{>3 ALL VERTICAL ALL_OR_NOTHING SHOW none\n  Write it\n  &#48;\n  Post it: &#123;a&#125; = b\n}',
  );
  expect([told, imported('a.gift', text).brief]).toEqual([
    [],
    ['Send a letter [order] Write it | 0 | Post it: {a} = b'],
  ]);
});

test("Anki's file names no note type unless it is given their names", async () => {
  const bank = '## What do bees make?\n\n= honey\n\n## Bees live in a [[hive]].\n';
  const { text } = await exported('anki', bank);
  expect(text).not.toMatch(/notetype|Basic|Cloze|\{\{c/);
  expect(imported('a.txt', text).brief).toEqual([
    'What do bees make? [text] honey',
    'Bees live in a _____. [text] hive',
  ]);
});

test('QTI warns of each number that Canvas would take for 0', async () => {
  const bank = ['0.000008 ± 0.000001', '-1.6e-19', '0', '0.0001']
    .map((key, index) => `## Size ${'abcd'[index]}?\n= ${key}\n`)
    .join('');
  expect((await exported('qti', bank)).told).toEqual([
    expect.stringMatching(/^1 Canvas.* 0\.000008\.$/),
    expect.stringMatching(/^3 Canvas.*1\.6e-19\.$/),
  ]);
});

test("Anki's file takes the names of its note types, and then has cloze notes", async () => {
  const bank = '## What do bees make?\n\n= honey\n\n## Bees live in a [[hive]].\n';
  const { text } = await exported('anki', bank, { noteTypes: 'Einfach, Lückentext' });
  expect(text).toMatch(/#notetype column:2\n[^]*\tEinfach\t.*\n.*\tLückentext\t.*\{\{c1::hive\}\}/);
  expect(imported('a.txt', text).brief[1]).toBe('Bees live in a ___. [gaps] hive');
});

const REPEATED = '## Make a sentence {order}\n\n1. the\n2. cat\n3. ate\n4. the\n5. fish\n';

test('an item that comes twice is right in both places, or the order is left out', async () => {
  for (const format of ['gift', 'moodle-xml'] as const)
    expect(await exported(format, REPEATED)).toMatchObject({
      questions: 0,
      told: [expect.stringContaining('left out')],
    });
  const qti = (await exported('qti', REPEATED)).text;
  const keys = Array.from(
    qti.matchAll(/<varequal[^>]*>(\d+)/g),
    ([, id]) => new RegExp(`ident="${id}">[^]*?plain">(\\w+)`).exec(qti)?.[1],
  );
  expect(keys.join(' ')).toBe('the cat ate the fish');
  expect(imported('a.csv', (await exported('csv', REPEATED)).text).brief).toEqual([
    'Make a sentence [order] the | cat | ate | the | fish',
  ]);
});

const CASED = '## Cobalt? {match-case}\n\n= Co\n\n## Tin is [[Sn]]. {match-case}\n';
const ANY_ORDER = '## Water holds [[hydrogen]] and [[oxygen]]. {any-order}\n';

test.each(['moodle-xml'] as const)('%s keeps that letter case counts', async (format) => {
  const { text, told } = await exported(format, CASED);
  expect([told, imported('a.txt', text).plain.map(({ matchCase }) => matchCase)]).toEqual([
    [],
    [true, true],
  ]);
});

test.each([
  ['gift', CASED, 'capital letters'],
  ['qti', CASED, 'capital letters'],
  ['qti', ANY_ORDER, 'any order'],
  ['moodle-xml', ANY_ORDER, 'any order'],
] as const)('%s reports the loss of a rule (%#)', async (format, bank, words) => {
  expect((await exported(format, bank)).told).toEqual([expect.stringContaining(words)]);
});

test('an LMS accepts gaps in any order', async () => {
  expect((await exported('moodle-xml', ANY_ORDER)).text).toContain(
    '{1:SHORTANSWER:=hydrogen~=oxygen} and {1:SHORTANSWER:=oxygen~=hydrogen}',
  );
});

test('an answer that holds "]]>" leaves the XML well-formed', async () => {
  const { text } = await exported('moodle-xml', '## Is the first above 1?\n\n= `a[b[0]]>1`\n');
  expect(text).toContain('a[b[0]]&gt;1');
});
