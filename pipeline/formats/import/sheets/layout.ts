import type { ColumnChoice, ColumnRole } from '../../../../schemas/desk.ts';
import { isHeader, isKnownName, rolesOf } from './columns.ts';
import { doubtOfOptions, doubtOfRows, repeatsRightAnswer, type Doubt } from './doubts.ts';
import { widthOf, type Row, type Sheet } from './sheet.ts';

export interface Layout {
  roles: ColumnRole[];
  header?: Row;
  /** The rows above the header or the first question. */
  above: Row[];
  rows: Row[];
  /** Why the roles cannot be trusted. */
  doubt?: Doubt;
}

/** Rows without a header are a question, its right answer and wrong ones, unless a teacher says otherwise. */
export function layOut(sheet: Sheet, choice?: ColumnChoice): Layout {
  const all = sheet.rows;
  const found = findHeader(all);
  const start = found >= 0 ? found : Math.max(0, all.findIndex(isWholeRow));
  const above = all.slice(0, start);
  const header = (choice?.hasHeader ?? found >= 0) ? all[start] : undefined;
  const rows = header
    ? all.slice(start + 1).filter(({ cells }) => cells.join() !== header.cells.join())
    : all.slice(start);
  const shown = rows.filter(({ isHidden }) => !isHidden);
  if (choice?.roles) {
    // Pasted rows may have grown since the choice was made.
    const added = choice.roles.includes('key') ? 'ignored' : 'wrong';
    const length = header?.cells.length ?? widthOf(rows);
    const roles = Array.from({ length }, (_, column) => choice.roles?.[column] ?? added);
    return { roles, header, above, rows };
  }
  const named = header && found >= 0 ? namedBy(header, shown) : plainColumns(shown, sheet);
  return { ...named, header, above, rows };
}

function isWholeRow({ cells }: Row): boolean {
  return cells.filter(Boolean).length > 1 || cells.some((cell) => /\[\[|\{\{c\d/.test(cell));
}

/** Under a banner, but not under other questions: a list of opposites may hold "front, back". */
function findHeader(rows: Row[]): number {
  const at = rows.slice(0, 30).findIndex(({ cells }) => isHeader(cells));
  const header = rows[at];
  if (!header) return -1;
  const names = header.cells.filter((cell) => cell.length > 1 && isKnownName(cell));
  const alike = rows.slice(0, at).filter((row) => {
    const filled = row.cells.filter(Boolean);
    return filled.length >= header.cells.filter(Boolean).length && !filled[0]?.endsWith(':');
  });
  const isSetOff = header.line > (alike.at(-1)?.line ?? -1) + 1;
  return isSetOff || names.some((name) => /\S \S|\d/.test(name)) ? at : -1;
}

function namedBy({ cells }: Row, rows: Row[]): Pick<Layout, 'roles' | 'doubt'> {
  const roles = rolesOf(cells);
  if (roles.includes('key') || !roles.includes('option')) return { roles };
  const unknown = cells.flatMap((name, at) =>
    roles[at] === 'ignored' && (name === '' || !isKnownName(name)) ? at : [],
  );
  return { roles, doubt: doubtOfOptions(rows, roles, unknown) };
}

function plainColumns(rows: Row[], { hiddenColumns }: Sheet): Pick<Layout, 'roles' | 'doubt'> {
  const columns = Array.from({ length: widthOf(rows) }, (_, column) => column);
  const isUsed = (column: number): boolean => rows.some(({ cells }) => cells[column]);
  const question = columns.findIndex((column) => isUsed(column) && !hiddenColumns?.has(column));
  const others = repeatsRightAnswer(rows, question + 1) ? 'option' : 'wrong';
  const roles = columns.map((column): ColumnRole => {
    if (column === question + 1) return 'right';
    if (column < question || !isUsed(column)) return 'ignored';
    return column === question ? 'question' : others;
  });
  if (question + 1 < columns.length && hiddenColumns?.has(question + 1))
    return {
      roles,
      doubt: { cause: `Column ${question + 2}, where right answers stand, is hidden.` },
    };
  return { roles, doubt: others === 'wrong' ? doubtOfRows(rows, roles) : undefined };
}
