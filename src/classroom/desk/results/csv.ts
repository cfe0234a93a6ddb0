import { usesDecimalComma } from '../../../../schemas/typed-text.ts';
import type { Translate } from '../../../languages/translate.ts';
import { nameOf, type Tally } from './tally.ts';

type Cell = string | number;

/** An apostrophe keeps a spreadsheet from taking a text for a formula, a number or a date. */
function written(cell: Cell): string {
  if (typeof cell === 'number' || cell === '') return String(cell);
  const isPlain = !/^\s*[-=+@＝＋－＠]|^[\d\s.,:/%eE-]*\d[\s.%]*$/.test(cell);
  return `"${isPlain ? '' : "'"}${cell.replaceAll('"', '""')}"`;
}

/** A row for each pupil, with 1 for right and 0 for wrong, and then rows about the questions. */
export function csvOf({ pupils, questions }: Tally, t: Translate, lang: string): string {
  const about = (label: string, cells: Cell[]): Cell[] => [label, '', '', '', ...cells];
  const rows: Cell[][] = [
    [
      t('pupilColumn'),
      t('rightColumn'),
      t('answeredColumn'),
      t('needsHelp'),
      ...questions.map(({ number, prompt }) => `${number}. ${prompt}`),
    ],
    ...pupils.map((pupil) => [
      nameOf(pupil),
      pupil.right,
      pupil.answered,
      Number(pupil.needsHelp),
      ...pupil.answers.map((answer) => (answer === null ? '' : Number(answer === true))),
    ]),
    [],
    about(
      t('missedBy'),
      questions.map(({ missed }) => missed),
    ),
    about(
      t('answerIs'),
      questions.map(({ answer }) => answer),
    ),
    about(
      t('wrongAnswers'),
      questions.map(({ wrongAnswers }) =>
        wrongAnswers.map(({ text, count }) => `${text || t('gaveUp')} (${count})`).join(' | '),
      ),
    ),
  ];
  // Where the comma marks decimals, spreadsheets expect semicolons. They tell UTF-8 by its mark.
  const separator = usesDecimalComma(lang) ? ';' : ',';
  return `\uFEFF${rows.map((row) => `${row.map(written).join(separator)}\r\n`).join('')}`;
}
