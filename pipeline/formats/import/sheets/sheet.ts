/** What a workbook knows of a cell, beside the text that it shows. */
export interface CellDetail {
  /** Why it has no text that can be trusted, as when its formula has failed. */
  fault?: string;
  /** A number's text without the marks between its thousands. */
  digits?: string;
  /** What sets it off from plain text, such as "bold" or a colour. */
  look?: string[];
  /** The text of the cell above that it is merged with. */
  merged?: string;
}

export interface Row {
  /** Its line in a text file, or its number in a workbook. */
  line: number;
  cells: string[];
  /** By column. Only a workbook's rows have them. */
  details?: (CellDetail | undefined)[];
  isHidden?: boolean;
  /** Why its cells cannot be trusted. */
  fault?: string;
}

export interface Sheet {
  name: string;
  /** Only those that hold something. */
  rows: Row[];
  hiddenColumns?: Set<number>;
}

export function widthOf(rows: Row[]): number {
  return rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
}

/** Whether a cell reads as a question, which neither a title nor a column's name does. */
export function asksSomething(cell: string): boolean {
  return /[?？؟]|___|\[\[.+\]\]|\{\{c\d/.test(cell.slice(0, 1000));
}
