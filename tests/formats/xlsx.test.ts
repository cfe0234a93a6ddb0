import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fixture } from '../support/folders.ts';
import { imported } from './reading.ts';
import { rowsOf, workbook, type Cell } from './workbook.ts';

const opened = (name: string) => imported(name, readFileSync(join(fixture('sheets'), name)));
const sheet = (xml: string, parts = {}) => imported('a.xlsx', workbook({ Quiz: xml }, parts));

test('reads a workbook as its cells show, with a bank for each sheet', () => {
  const header = '<row r="2"><c r="B2" t="s"><v>0</v></c><c r="D2" t="s"><v>1</v></c></row>';
  const row = (number: number, prompt: string, cell: string) =>
    `<row r="${number}"><c r="B${number}" t="inlineStr"><is><t>${prompt}</t></is></c><c r="D${number}" ${cell}</c></row>`;
  const bytes = workbook(
    {
      Numbers:
        header +
        row(3, 'Pi?', '><v>3.1419999999999999</v>') +
        row(4, 'Half?', 's="2"><v>0.5</v>') +
        row(5, 'Mile?', 's="3"><v>1609</v>') +
        row(7, 'When?', 's="1"><v>45292</v>') +
        row(8, 'Then?', 's="1" t="d"><v>2024-02-03T00:00:00Z</v>'),
      Notes: row(1, 'Fill in the other sheets', '>'),
      Truth: `${header}<row r="3"><c r="B3" t="s"><v>2</v></c><c r="D3" t="b"><v>0</v></c></row>`,
    },
    {
      strings:
        '<si><t>Question</t></si><si><t>Answer</t></si><si><r><t>x</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>2</t></r></si>',
      styles:
        '<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="9"/><xf numFmtId="3"/></cellXfs>',
    },
  );
  const { brief, banks, problems } = imported('a.xlsx', bytes);
  expect(brief).toEqual([
    'Pi? [number] 3.142±0',
    'Half? [text] 50%',
    'Mile? [number] 1609±0',
    'When? [text] 2024-01-01',
    'Then? [text] 2024-02-03',
    'x² [single] True | *False',
  ]);
  expect(banks.map(({ name }) => name)).toEqual(['numbers', 'truth']);
  expect(banks[1].markdown).toContain('## x<sup>2</sup>');
  expect(problems).toEqual(['1 not-a-question', '7 import-changed', '8 import-changed']);
  expect(imported('a.xlsx', bytes.slice(0, 400)).problems).toEqual(['1 import-broken']);
});

describe('numbers', () => {
  test.each([
    ['2-decimals', ['0.50', '0.67']],
    ['9-percent', ['25%', '33%']],
    ['12-fraction', ['1/2', '1/3', '1 1/4']],
    ['31-date', ['2008-08-08']],
    ['46-duration', ['36:00:00', '30:00:00', '18:00:00']],
  ])('in the built-in format %s', (name, shown) => {
    const { plain } = opened(`xlsx-format-${name}.xlsx`);
    expect(plain[0].options[0]).toMatchObject({ text: shown[0], correct: true });
    expect(plain.flatMap(({ options }) => options.map(({ text }) => text))).toEqual(
      expect.arrayContaining(shown),
    );
  });

  const shownAs = (format: string, value: number, settings = '') =>
    sheet(rowsOf([['Which?', [value, 1], 'none']]), {
      settings,
      styles: `<numFmts><numFmt numFmtId="164" formatCode='${format}'/></numFmts><cellXfs><xf/><xf numFmtId="164"/></cellXfs>`,
    }).plain[0].options[0].text;

  test.each([
    ['0.0 "cm"', 2, '2.0 cm'],
    ['"£"#,##0.00', 1234.5, '£1,234.50'],
    ['000', 7, '007'],
    ['0.00E+00', 12345, '1.23E+04'],
    ['0;[Red](0)', -4, '(4)'],
    ['d mmmm yyyy', 39668, '8 August 2008'],
    ['h:mm AM/PM', 0.75, '6:00 PM'],
    ['[mm]:ss', 0.05, '72:00'],
    ['General', 123456789012, '123456789012'],
    ['0;0;0;0;0;[', 1.5, '1.5'],
  ])('in the format %s', (format, value, shown) => expect(shownAs(format, value)).toBe(shown));

  test('from 1904 move dates, but not durations', () => {
    const settings = '<workbookPr date1904="1"/>';
    expect(shownAs('yyyy-mm-dd', 38206, settings)).toBe('2008-08-08');
    expect(shownAs('[h]:mm', 1.5, settings)).toBe('36:00');
  });
});

describe('a key that is marked by its look', () => {
  const styles = `<fonts><font><color theme="1"/></font><font><b/></font><font><u/></font><font><color rgb="FF00AA00"/></font><font><color rgb="FFFF0000"/></font><font><i/></font><font><b val="0"/><color rgb="FF202124"/></font></fonts>
    <fills><fill/><fill><patternFill patternType="solid"><fgColor rgb="FFFFFF00"/></patternFill></fill></fills>
    <cellXfs>${[0, 1, 2, 3, 4, 5, 6].map((font) => `<xf fontId="${font}"/>`).join('')}<xf fillId="1"/></cellXfs>`;
  const [BOLD, UNDERLINED, GREEN, RED, ITALIC, BLACK, YELLOW] = [1, 2, 3, 4, 5, 6, 7];
  const HEADER = ['Question', 'A', 'B', 'C'];
  const row = (...looks: number[]): Cell[] => [
    'Barks?',
    ...['Cat', 'Dog', 'Cow'].map((text, at): Cell => [text, looks[at]]),
  ];
  const DOG = ['Barks? [single] Cat | *Dog | Cow'];

  test('in a run of text', () => {
    expect(opened('bold.xlsx').brief).toEqual(['Which barks? [single] Cat | *Dog | Cow']);
  });

  test.each([BOLD, UNDERLINED, GREEN, YELLOW])('in style %i', (look) => {
    expect(sheet(rowsOf([HEADER, row(0, look, BLACK)]), { styles }).brief).toEqual(DOG);
  });

  test.each([
    ['two colours', [RED, GREEN, RED]],
    ['all but one', [RED, 0, RED]],
    ['italics', [0, ITALIC, 0]],
    ['no mark', [0, 0, 0]],
    ['one look for all', [YELLOW, YELLOW, YELLOW]],
  ])('is in doubt with %s', (_, looks) => {
    const { brief, problems } = sheet(rowsOf([HEADER, row(0, BOLD, 0), row(...looks)]), { styles });
    expect(brief).toEqual(DOG);
    expect(problems).toContain('3 import-broken');
  });

  test('gives way to a column of keys', () => {
    const rows = [
      [...HEADER, 'Answer'],
      [...row(BOLD, 0, 0), 'B'],
    ];
    expect(sheet(rowsOf(rows), { styles }).brief).toEqual(DOG);
  });

  test('puts rows without a header in doubt', () => {
    expect(sheet(rowsOf([row(0, BOLD, 0)]), { styles })).toMatchObject({
      brief: [],
      problems: ['1 import-broken'],
    });
  });
});

test('a row with a failed formula, or one without its result, is reported and left out', () => {
  expect(opened('err.xlsx')).toMatchObject({
    brief: [],
    problems: ['2 import-broken', '3 import-broken', '4 import-broken'],
  });
  expect(sheet(rowsOf([['No match?', '#N/A', '#REF!']])).brief).toEqual([
    'No match? [single] *#N/A | #REF!',
  ]);
});

describe('what is hidden is left out and named', () => {
  test('a row', () => {
    const { plain, diagnostics } = opened('hidrow.xlsx');
    expect(plain.map(({ prompt }) => prompt)).toEqual(['Which barks?', 'Which moos?']);
    expect(diagnostics).toMatchObject([
      { line: 3, severity: 'warning', cause: expect.stringContaining('"Withdrawn') },
    ]);
  });

  test('a sheet', () => {
    const { plain, diagnostics } = opened('xlsx-hidden-sheet.xlsx');
    expect(plain.map(({ prompt }) => prompt)).toEqual([
      'Which metal is liquid at room temperature?',
    ]);
    expect(diagnostics).toMatchObject([{ cause: expect.stringContaining('"Next test"') }]);
  });

  const hiding = (column: number, rows: Cell[][]) =>
    sheet(`<cols><col min="${column}" max="${column}" hidden="1"/></cols>${rowsOf(rows)}`);
  const ROWS = [
    ['Question', 'A', 'B', 'C', 'Answer', 'Explanation'],
    ['Barks?', 'Cat', 'Dog', 'Cow', 'B', 'Private'],
  ];
  test.each([
    [2, 'Barks? [single] *Dog | Cow'],
    [5, 'Barks? [single] Cat | *Dog | Cow'],
    [6, 'Barks? [single] Cat | *Dog | Cow'],
  ])('column %i, which moves no key', (column, brief) => {
    const read = hiding(column, ROWS);
    expect(read).toMatchObject({ brief: [brief], problems: ['1 import-hidden'] });
    expect(read.banks[0].markdown.includes('Private')).toBe(column !== 6);
  });

  test('the second column of rows without a header puts them in doubt', () => {
    expect(hiding(2, [['Barks?', 'Cat', 'Dog', 'Cow']])).toMatchObject({
      brief: [],
      problems: ['1 import-broken'],
    });
  });
});

test('a merged category holds each of its rows', () => {
  const { banks, problems } = opened('merge.xlsx');
  expect(banks.map(({ name, questions }) => `${name} ${questions}`)).toEqual(['birds 2', 'fish 2']);
  expect(problems).toEqual([]);
});

test('raised digits stay raised', () => {
  expect(opened('sup.xlsx').brief).toEqual([
    'Which equals one thousand? [single] *10³ | 10²',
    'Work out 5² [single] *25 | 10',
  ]);
});
