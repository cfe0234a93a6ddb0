import type { ColumnChoice, SheetColumns } from '../../../../schemas/desk.ts';
import { quoted } from '../../../diagnostics/diagnostic.ts';
import type { Intake } from '../intake.ts';
import { Refusal } from '../refusal.ts';
import { layOut, type Layout } from './layout.ts';
import { RowReader } from './read-row.ts';
import type { Row, Sheet } from './sheet.ts';
import { refusalOf, tellOfRoles, tellOfRowsAbove, tellOfUnknownColumns } from './tell-layout.ts';

const PREVIEW = { rows: 4, characters: 80 };
const TOTAL =
  /^(?:(?:grand |sub ?)?totals?(?: \p{L}+)?|sum|average|i alt|gesamt|summe|suma?|somme|totaal|totale|итого|всего|合计|合計|总计|합계) ?[:：]?$/iu;

interface Laid {
  sheet: Sheet;
  layout: Layout;
  choice?: ColumnChoice;
}

export function readSheets(sheets: Sheet[], intake: Intake): void {
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  const tables = filled.filter(({ rows }) => rows.some(({ cells }) => cells.length > 1));
  const all = tables.map((sheet, index): Laid => {
    const choice = intake.chosenColumns?.[index];
    return { sheet, layout: layOut(sheet, choice), choice };
  });
  // Beside sheets with headers, one without is seldom more than notes.
  const someHaveHeaders = all.some(({ layout, choice }) => layout.header && !choice);
  const read = all.filter(({ layout, choice }) => layout.header ?? choice ?? !someHaveHeaders);
  const isRead = new Set(read.map(({ sheet }) => sheet));
  for (const { sheet, layout } of all)
    intake.sheets.push(columnsShown(sheet, layout, isRead.has(sheet)));
  for (const { name } of filled.filter((sheet) => !isRead.has(sheet)))
    intake.warn(
      1,
      'not-a-question',
      `${name ? `The sheet ${quoted(name)}` : 'This sheet'} has no columns of questions and answers, so it is left out.`,
      'Add a header such as: Question, Option 1, Option 2, Correct answer.',
    );
  for (const laid of read) {
    intake.part = filled.length > 1 ? `Sheet ${quoted(laid.sheet.name)}: ` : '';
    readSheet(laid, read.length > 1 ? laid.sheet.name : '', intake);
  }
}

function columnsShown({ name }: Sheet, layout: Layout, isRead: boolean): SheetColumns {
  const { header, roles, rows, doubt } = layout;
  const first = rows.filter(({ isHidden }) => !isHidden).slice(0, PREVIEW.rows - Number(!!header));
  return {
    name,
    hasHeader: header !== undefined,
    roles: isRead ? roles : roles.map(() => 'ignored'),
    rows: (header ? [header, ...first] : first).map(({ cells }) =>
      cells.map((cell) => cell.slice(0, PREVIEW.characters)),
    ),
    isInDoubt: isRead && doubt !== undefined && !doubt.fix,
    rival: isRead ? doubt?.rival : undefined,
  };
}

function readSheet({ sheet, layout, choice }: Laid, category: string, intake: Intake): void {
  const { roles, header, doubt } = layout;
  if (doubt) {
    const { rows } = layout;
    intake.leaveOutAll(rows[0]?.line ?? 1, rows.length, refusalOf(doubt, layout, intake));
    return;
  }
  if (!header && !intake.chosenColumns) tellOfRoles(layout, intake);
  tellOfRowsAbove(layout, intake);
  if (!choice?.roles) tellOfUnknownColumns(layout, intake);

  const hidden = hiddenColumnsOf(sheet, layout, intake);
  const rows = layout.rows
    // Templates come with their rows numbered and timed, but empty.
    .filter(({ cells }) => cells.some((cell, column) => cell && roles[column] !== 'ignored'))
    .map((row) => asShown(row, layout, hidden))
    .filter((row, index, { length }) => isAsked(row, index === length - 1, layout, intake));
  const reader = new RowReader({ ...layout, rows }, intake);
  for (const row of rows) {
    intake.category = [category, ...reader.cell(row, 'category').split('::')].filter(Boolean);
    intake.take(row.line, () => reader.read(row));
  }
}

/** The hidden columns that are left out. The only one with the keys is read, since it is often hidden from pupils. */
function hiddenColumnsOf(
  { hiddenColumns }: Sheet,
  { roles, header, rows }: Layout,
  intake: Intake,
): number[] {
  const isKey = (column: number): boolean => roles[column] === 'key' || roles[column] === 'right';
  const showsKeys = roles.some((_, column) => isKey(column) && !hiddenColumns?.has(column));
  const hidden = [...(hiddenColumns ?? [])].filter(
    (column) => roles[column] !== 'ignored' && rows.some(({ cells }) => cells[column]),
  );
  const isLeftOut = (column: number): boolean => showsKeys || !isKey(column);
  for (const column of hidden) {
    const name = header
      ? `The column ${quoted(header.cells[column] ?? '')}`
      : `Column ${column + 1}`;
    intake.warn(
      header?.line ?? 1,
      'import-hidden',
      `${name} is hidden, ${isLeftOut(column) ? 'so it is left out' : 'but is read, since it holds the keys'}.`,
      isLeftOut(column) ? 'Unhide it if you want it.' : 'Check that they are up to date.',
    );
  }
  return hidden.filter(isLeftOut);
}

/** A merged cell counts for each of its rows, but a merged question is not asked again in each. */
function asShown(row: Row, { roles }: Layout, hidden: number[]): Row {
  if (!row.details) return row;
  const details = row.details.map((detail, column) =>
    hidden.includes(column) ? undefined : detail,
  );
  const length = Math.max(row.cells.length, Math.min(details.length, roles.length));
  const cells = Array.from({ length }, (_, column) => {
    const merged = roles[column] === 'question' ? undefined : details[column]?.merged;
    return hidden.includes(column) ? '' : (merged ?? row.cells[column] ?? '');
  });
  return { ...row, cells, details };
}

/** Names a row that is hidden, or that sums up the others. */
function isAsked(row: Row, isLast: boolean, { roles }: Layout, intake: Intake): boolean {
  const { line, cells, isHidden } = row;
  const [label = '', ...figures] = cells.filter(Boolean);
  if (isHidden) {
    const cause = `The row of ${quoted(cells[roles.indexOf('question')] ?? label)} is hidden.`;
    const fix = 'Unhide it, or clear the filter, if you want it.';
    intake.leaveOut(line, new Refusal({ code: 'import-hidden', cause, fix }, 'warning'));
    return false;
  }
  const isTotal =
    TOTAL.test(label) &&
    (isLast || /^sub/i.test(label)) &&
    figures.every((cell) => /^[\d.,%]+(?: \p{L}+)?$/u.test(cell));
  if (isTotal)
    intake.warn(
      line,
      'not-a-question',
      `The row ${quoted(label)} sums up the others, so it is left out.`,
      'If it is a question, end it with a question mark.',
    );
  return !isTotal;
}
