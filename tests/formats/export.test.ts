import { strFromU8, unzipSync } from 'fflate';
import { parse } from 'gift-pegjs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { loadContent, type Content } from '../../pipeline/content/load.ts';
import { exportAs } from '../../pipeline/formats/export/export-content.ts';
import { childOf, parseMarkup, tagsIn, textOf, type Tag } from '../../pipeline/formats/markup.ts';
import type { ExportFormat } from '../../pipeline/formats/names.ts';
import { fixture } from '../support/folders.ts';
import { bitmap } from '../support/pictures.ts';
import { contentOf } from '../support/quizmill.ts';
import { imported } from './reading.ts';

const everyKind = loadContent(fixture('every-kind'));
const exported = (format: ExportFormat, content: Content = everyKind, more = {}) =>
  exportAs(format, content, { seed: 1, versions: 2, ...more });
const cellsOf = (text: string | Uint8Array) =>
  Papa.parse<string[]>(String(text).replace(/^#.*\n/gm, ''), { skipEmptyLines: true }).data;

test('gift-pegjs finds the keys, and what GIFT cannot hold is reported with its line', async () => {
  const { data, diagnostics, questions } = await exported('gift');
  const right = (text: string, more = {}) => ({ text: { text }, isCorrect: true, ...more });
  expect(parse(data as string).slice(2)).toMatchObject([
    { type: 'Category', title: '$course$/top/The water cycle' },
    {
      type: 'MC',
      tags: ['easy'],
      choices: [
        { isCorrect: false, feedback: { text: '<p>That is the reverse.</p>' } },
        right('Evaporation'),
        { isCorrect: false },
      ],
    },
    { type: 'MC', choices: [{ weight: 50 }, { weight: -100 }, { weight: 50 }] },
    { type: 'Short', choices: [right('carbon dioxide'), right('CO2')] },
    {
      type: 'Numerical',
      stem: { text: '<p>How many litres fill \\(1\\,m^3\\)?</p>' },
      choices: [{ text: { number: 1000, range: 0 } }],
    },
    { type: 'Short', hasEmbeddedAnswers: true, choices: [right('cools'), right('condenses')] },
    { stem: { text: '<p>Put these in order, smallest first.</p>' } },
    { type: 'Matching', matchPairs: [{ subanswer: 'solid' }, { subanswer: 'gas' }] },
    { type: 'MC' },
  ]);
  expect(questions).toBe(9);
  expect(diagnostics.map(({ line, code }) => `${line} ${code}`)).toEqual(['22 export-changed']);
});

test('a QTI package scores the right answers, and every reference in it resolves', async () => {
  const files = unzipSync((await exported('qti')).data as Uint8Array);
  const xml = (path: string) => parseMarkup(strFromU8(files[path]), 'xml');
  const values = (root: Tag, name: string) =>
    tagsIn(root, ({ attributes }) => name in attributes).map(({ attributes }) => attributes[name]!);
  const manifest = xml('imsmanifest.xml');
  expect(new Set(['imsmanifest.xml', ...values(manifest, 'href')])).toEqual(
    new Set(Object.keys(files)),
  );
  expect(values(manifest, 'identifier')).toEqual(
    expect.arrayContaining(values(manifest, 'identifierref')),
  );

  const items = Object.keys(files)
    .filter((path) => /^(\w+)\/\1\.xml$/.test(path))
    .flatMap((path) => tagsIn(xml(path), 'item'));
  const pictures = items.flatMap((item) => textOf(item).match(/(?<=FILEBASE%24\/)[^"]+/g) ?? []);
  expect(pictures.map((path) => path in files)).toEqual([true]);
  const keys = items.map((item) => {
    expect(values(item, 'ident')).toEqual(
      expect.arrayContaining([...values(item, 'respident'), ...values(item, 'linkrefid')]),
    );
    const scoring = tagsIn(item, 'respcondition').filter((condition) =>
      childOf(condition, 'setvar'),
    );
    const denied = scoring
      .flatMap((condition) => tagsIn(condition, 'not'))
      .flatMap((not) => tagsIn(not, 'varequal'));
    const wanted = scoring
      .flatMap((condition) => tagsIn(condition, 'varequal'))
      .filter((each) => !denied.includes(each));
    const named = (root: Tag, ident?: string) =>
      tagsIn(root, ({ attributes }) => attributes.ident === ident)[0];
    const answers = wanted.map((each) => {
      const response = named(item, each.attributes.respident);
      const label = response.name === 'response_lid' ? named(response, textOf(each)) : each;
      return `${textOf(childOf(response, 'material')).trim()} ${textOf(label).trim()}`.trim();
    });
    return `${textOf(tagsIn(item, 'fieldentry')[0])}: ${answers.sort().join(', ')}`;
  });
  expect(keys).toEqual([
    'numerical_question: 0.5',
    'multiple_choice_question: Evaporation',
    'multiple_answers_question: Ice, Steam',
    'short_answer_question: CO2, carbon dioxide',
    'numerical_question: 1000',
    'fill_in_multiple_blanks_question: blank1 cools',
    'matching_question: Brook 1, Ocean 3, River 2',
    'matching_question: Ice solid, Steam gas',
    'multiple_choice_question: <code>wet</code>',
  ]);
});

test("an Anki card's back names the letter that its front gives the right option", async () => {
  const { data, beside } = await exported('anki');
  const rows = cellsOf(data);
  expect(String(data)).toMatch(/^#separator:tab\n#html:true\n/);
  expect(rows.map(({ length }) => length)).toEqual(Array(9).fill(5));
  const [, deck, front, back, tags] = rows[1];
  const letter = 'ABC'[front.match(/<li>\w+/g)!.indexOf('<li>Evaporation')];
  expect([deck, tags]).toEqual(['Quizmill::The water cycle', 'easy']);
  expect(back).toContain(`<b>${letter}.</b> Evaporation`);
  expect([...beside!.keys()]).toEqual([`media/${/src="(.*?)"/.exec(front)![1]}`]);
  expect(rows[5].slice(2, 4)).toEqual([
    '<p>Rain forms when vapour _____.</p>',
    expect.stringMatching(/^cools \| condenses/),
  ]);
});

test('pictures too large to go inside GIFT go beside it, where import finds them', async () => {
  const bank = [1, 2, 3]
    .map((number) => `## Is it ${number}?\n![A map](map.png)\n\n= yes\n`)
    .join('\n');
  const { data, beside } = await exported(
    'gift',
    contentOf({ 'a.md': bank, 'map.png': bitmap(1000, 700) }),
  );
  const back = imported('a.gift', data, { readBeside: (path) => beside!.get(path) });
  expect(data.length).toBeLessThan(2000);
  expect([back.questions.length, back.media.size, back.problems]).toEqual([3, 1, []]);
});

test('takes one topic', async () => {
  expect(
    cellsOf((await exported('csv', everyKind, { topic: 'tal' })).data).map(([topic]) => topic),
  ).toEqual(['Topic', 'Tal']);
});

const HOSTILE = ['=1+1', '+1<script>x</script>', '-1{{y}}', '@a"><img src=x onerror=y>'];
const hostile = () =>
  contentOf({
    'a.md': `---\ntitle: '=T</title><script>x</script>'\ntags: ['=t']\n---\n\n${HOSTILE.map((text) => `## ${text}\n\nHint: ${text}\n\n- [x] ${text}\n  > ${text}\n- [ ] b\n\n> ${text}\n\n## Type ${text} {text}\n\n= ${text}\n\n## Fill [[${text}]]`).join('\n\n')}`,
  });

test.each(['csv', 'anki'] as const)('no cell of %s starts like a formula', async (format) => {
  const cells = cellsOf((await exported(format, hostile())).data).flat();
  expect(cells.filter((cell) => cell.includes('1+1')).length).toBeGreaterThan(3);
  expect(cells.filter((cell) => /^\s*[-=+@]/.test(cell))).toEqual([]);
});

test.each(['anki', 'print'] as const)('text stays text in %s', async (format) => {
  const { data } = await exported(format, hostile());
  const html =
    format === 'anki'
      ? cellsOf(data)
          .flatMap((row) => row.slice(2, 4))
          .join()
      : String(data);
  const page = parseMarkup(html, 'html');
  expect(tagsIn(page, ({ name }) => name === 'script' || name === 'img')).toEqual([]);
  for (const text of HOSTILE) expect(textOf(page)).toContain(text);
});

test.each(['gift', 'moodle-xml', 'qti', 'csv', 'anki', 'print'] as const)(
  '%s gives the same bytes for the same seed, and takes a count',
  async (format) => {
    expect((await exported(format)).data).toEqual((await exported(format)).data);
    const bank = contentOf({
      'a.md': [1, 2, 3, 4].map((number) => `## Is it ${number}?\n= ${number}\n`).join('\n'),
    });
    expect((await exported(format, bank, { count: 3 })).questions).toBe(3);
  },
);
