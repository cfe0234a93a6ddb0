import { format, getFormatInfo, parseDate } from 'numfmt';
import { escapeHtml } from '../../../markdown/escape.ts';
import { childOf, childrenOf, textOf, type Tag } from '../../markup.ts';
import { plainLines } from '../text/plain-lines.ts';
import type { CellDetail } from './sheet.ts';
import { fontOf, type Font, type Style } from './xlsx-styles.ts';

export interface Workbook {
  strings: Run[][];
  styles: Style[];
  countsFrom1904: boolean;
}

/** A piece of a cell's text. Without a font of its own, it has the cell's. */
interface Run {
  text: string;
  font?: Font;
}

export interface Cell extends CellDetail {
  text: string;
  isDate?: boolean;
}

const PLAIN: Style = { numberFormat: 'General', font: { look: [] }, fill: [] };
const DAYS_FROM_1900_TO_1904 = 1462;

export function runsOf(item: Tag | undefined): Run[] {
  return [item, ...childrenOf(item, 'r')]
    .map((run) => {
      const font = childOf(run, 'rpr');
      const text = textOf(childOf(run, 't')).replace(/_x([\dA-F]{4})_/g, (_, code: string) =>
        code === '000D' ? '' : String.fromCharCode(parseInt(code, 16)),
      );
      return { text: plainLines(text), font: font && fontOf(font) };
    })
    .filter(({ text }) => text !== '');
}

/** A cell as a spreadsheet program shows it. */
export function cellOf(tag: Tag, workbook: Workbook): Cell {
  const { t: type = 'n', s: styleIndex = '0' } = tag.attributes;
  const style = workbook.styles[Number(styleIndex)] ?? PLAIN;
  const value = textOf(childOf(tag, 'v'));
  const styled = (text: string): Cell => fromRuns([{ text: plainLines(text) }], style);
  if (type === 'inlineStr') return fromRuns(runsOf(childOf(tag, 'is')), style);
  if (type === 'e') return { text: value, fault: `holds ${value}, since its formula has failed` };
  // A formula that gives an empty text is saved as a text.
  if (value === '' && type !== 'str' && childOf(tag, 'f'))
    return { text: '=…', fault: 'holds a formula that was saved without its result' };
  if (value === '') return { text: '' };
  if (type === 's') return fromRuns(workbook.strings[Number(value)] ?? [], style);
  if (type === 'b') return styled(value === '1' ? 'True' : 'False');
  const number = type === 'd' ? serialOf(value, workbook) : Number(value);
  if (type === 'str' || !Number.isFinite(number)) return styled(value);
  const shown = shownNumber(number, style.numberFormat, workbook);
  return { ...shown, ...styled(shown.text) };
}

function serialOf(isoDate: string, { countsFrom1904 }: Workbook): number {
  const serial = parseDate(isoDate.replace('T', ' ').replace('Z', ''))?.value ?? NaN;
  return countsFrom1904 ? serial - DAYS_FROM_1900_TO_1904 : serial;
}

function shownNumber(number: number, pattern: string, { countsFrom1904 }: Workbook): Cell {
  // What "General" shows depends on the column's width, so it keeps all the digits that Excel has.
  const exact = String(Number(number.toPrecision(15)));
  if (/^(general|@|)$/i.test(pattern)) return { text: exact, digits: exact };
  const isDate = getFormatInfo(pattern).type.startsWith('date');
  const value = isDate && countsFrom1904 ? number + DAYS_FROM_1900_TO_1904 : number;
  const text = format(pattern, value, { throws: false, invalid: exact })
    .replace(/\s+/g, ' ')
    .trim();
  const isPlain = /^-?([1-9]\d{0,2}(,\d{3})+|\d+)(\.\d+)?$/.test(text);
  return { text, isDate, digits: isPlain ? text.replaceAll(',', '') : undefined };
}

/** Raised and lowered runs change the meaning, as in x², so they are passed on as HTML. */
function fromRuns(own: Run[], { font: cellFont, fill }: Style): Cell {
  const runs = own.map(({ text, font = cellFont }) => ({ text, ...font }));
  const [first, ...others] = runs.filter(({ text }) => text.trim() !== '');
  const whole =
    first?.look.filter((trait) => others.every(({ look }) => look.includes(trait))) ?? [];
  const isShifted = runs.some(({ shift }) => shift);
  const pieces = runs.map(({ text, shift }) => {
    if (shift) return `<${shift}>${escapeHtml(text)}</${shift}>`;
    return isShifted ? escapeHtml(text) : text;
  });
  return { text: pieces.join('').trim(), look: [...whole, ...fill] };
}
