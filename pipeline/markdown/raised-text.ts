const LEVEL = '0123456789+-−=()';
const FORMS = new Map([
  ['sup', { sign: '^', characters: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾' }],
  ['sub', { sign: '_', characters: '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎' }],
]);

/** What `<sup>` or `<sub>` holds, as plain text that keeps its meaning: 10³, H₂O, x^(n+1). */
export function raisedOrLowered(tag: string, inside: string): string | undefined {
  const form = FORMS.get(tag);
  if (!form) return undefined;
  const moved = Array.from(inside, (character) => form.characters[LEVEL.indexOf(character)]);
  if (!moved.includes(undefined)) return moved.join('');
  return moved.length === 1 ? form.sign + inside : `${form.sign}(${inside})`;
}
