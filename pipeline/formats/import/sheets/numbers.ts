// A sheet does not say which mark its decimals have, so each number must show it.

const TWO_READINGS = /^[-−]?[1-9]\d{0,2}([.,])\d{3}$/;

/** With a point as its decimal mark and nothing between its thousands, if only one reading is possible. */
function plain(text: string): string {
  const [, whole = '', group = '', mark, decimals] =
    /^([-−]?[1-9]\d{0,2}([., '’])\d{3}(?:\2\d{3})*)(?:([.,])(\d+))?$/.exec(text) ?? [];
  if (TWO_READINGS.test(text)) return text;
  if (whole === '' || mark === group) return text.replace(/^([-−]?\d+),(?=\d+ ?%?$)/, '$1.');
  return asDecimal(whole.replaceAll(group, '') + (decimals ? `.${decimals}` : ''));
}

/** A fourth decimal shows that three are not thousands. */
export function asDecimal(text: string): string {
  return TWO_READINGS.test(text) ? `${text.replace(',', '.')}0` : text;
}

/** Writes a number and its tolerance as a bank does. What could be two numbers stays as it is. */
export function withTolerance(value: string, tolerance: string): string {
  const [number = '', margin = ''] = [value, tolerance].map((text) =>
    text.trim().replace(/[\uFF01-\uFF5E]/g, (wide) => wide.normalize('NFKC')),
  );
  const size = plain(margin);
  const mark = TWO_READINGS.exec(number)?.[1];
  if (mark === undefined || TWO_READINGS.test(size)) return `${plain(number)} ± ${size}`;
  if (margin.includes(mark)) return `${asDecimal(number)} ± ${size}`;
  // Nobody asks for 1.609 give or take 5, and beside 0.5 a comma is no decimal mark.
  const isWhole =
    Number(size) >= Math.abs(parseFloat(asDecimal(number))) ||
    (/[.,]/.test(margin) && Number(size) >= 0.5);
  return `${isWhole ? number.replace(mark, '') : number} ± ${size}`;
}

/** A number that has no tolerance is changed only in its decimal comma, since it may be meant as text. */
export function withDecimalPoint(text: string): string {
  return text.replace(/(?<![\d,.])(0|\d+(?=,(?:\d{1,2}|\d{4,})(?![\d,.]))),(?=\d)/g, '$1.');
}
