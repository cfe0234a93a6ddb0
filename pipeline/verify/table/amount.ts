/** Reads the numbers of one language as exact fractions in lowest terms: "0,50" and "50%" give "1/2". */
export function amountReader(lang: string): (text: string) => string | undefined {
  const hasComma = (1.5).toLocaleString([lang, 'en']).includes(',');
  const thousands = hasComma
    ? /^[1-9]\d{0,2}([. ]\d{3})+(,\d+)?$/
    : /^[1-9]\d{0,2}([, ]\d{3})+(\.\d+)?$/;

  const ratioOf = (text: string): [bigint, bigint] | undefined => {
    const [, whole = '0', top, bottom] = /^(?:(\d+) )?(\d+) ?\/ ?(\d+)$/.exec(text) ?? [];
    if (top && bottom) return [BigInt(whole) * BigInt(bottom) + BigInt(top), BigInt(bottom)];
    const bare = thousands.test(text) ? text.replace(hasComma ? /[. ]/g : /[, ]/g, '') : text;
    const [, units, decimals = ''] = /^(\d+|(?=\.))(?:[.,](\d+))?$/.exec(bare) ?? [];
    return units === undefined
      ? undefined
      : [BigInt(units + decimals), 10n ** BigInt(decimals.length)];
  };

  return (text) => {
    const [, sign, digits = '', unit = ''] =
      /^([-+]?) ?([\d.][\d.,/ ]{0,14}?) ?(%|\p{L}{1,9})?$/u.exec(text) ?? [];
    const [top = 0n, under = 0n] = (sign === undefined ? undefined : ratioOf(digits)) ?? [];
    if (under === 0n) return undefined;
    const bottom = unit === '%' ? under * 100n : under;
    let [common, rest] = [top, bottom];
    while (rest > 0n) [common, rest] = [rest, common % rest];
    return `${sign === '-' && top > 0n ? '-' : ''}${top / common}/${bottom / common} ${unit === '%' ? '' : unit}`;
  };
}
