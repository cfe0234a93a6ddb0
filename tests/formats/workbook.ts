import { strToU8, zipSync } from 'fflate';

/** A cell's text or number, with the index of its style if it has one. */
export type Cell = string | number | [string | number, number];

export function rowsOf(rows: Cell[][]) {
  const cellOf = (cell: Cell) => {
    const [value, style = 0] = [cell].flat();
    return typeof value === 'number'
      ? `<c s="${style}"><v>${value}</v></c>`
      : `<c s="${style}" t="inlineStr"><is><t>${value}</t></is></c>`;
  };
  return `<sheetData>${rows.map((cells) => `<row>${cells.map(cellOf).join('')}</row>`).join('')}</sheetData>`;
}

/** A workbook of sheets' XML by their names. */
export function workbook(
  sheets: Record<string, string>,
  { styles = '', strings = '', settings = '' } = {},
) {
  const names = Object.keys(sheets);
  const files = {
    'xl/workbook.xml': `<workbook>${settings}<sheets>${names.map((name, index) => `<sheet name="${name}" r:id="r${index}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, index) => `<Relationship Id="r${index}" Target="worksheets/s${index}.xml"/>`).join('')}</Relationships>`,
    'xl/sharedStrings.xml': `<sst>${strings}</sst>`,
    'xl/styles.xml': `<styleSheet>${styles}</styleSheet>`,
    ...Object.fromEntries(
      names.map((name, index) => [
        `xl/worksheets/s${index}.xml`,
        `<worksheet>${sheets[name]}</worksheet>`,
      ]),
    ),
  };
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])),
  );
}
