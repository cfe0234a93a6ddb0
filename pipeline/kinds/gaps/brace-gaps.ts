import { quoted, type Problem } from '../../diagnostics/diagnostic.ts';

// Other quiz programs write a gap or a menu in braces. Here those would show, answer and all.

const BRACES = /\{\{[^{}\n]+\}\}|\{[^{}\n]+\}/g;
/** Moodle's "{1:MC:=is~are}" and GIFT's "{=is ~are}". */
const MARKED_KEY = /^\{(?:\d*:[A-Z_]+:|\s*[=~]\p{L})/u;
/** A set, such as "{x | x > 0}" or "{n|n is even}", names its letter again or states a relation. */
const SET = /[=<>≤≥≠∈∉⊂^]|^\{\s*(\p{L})\s*\|.*(?<!\p{L})\1(?!\p{L}).*\s/u;

function isGap(braces: string): boolean {
  if (braces.startsWith('{{')) return !/^\{\{[\d\s,]+\}\}$/.test(braces) || !braces.includes(',');
  const choices = braces.slice(1, -1).split('|');
  const isMenu = choices.length > 1 && choices.every((choice) => choice.trim() !== '');
  return MARKED_KEY.test(braces) || (isMenu && !SET.test(braces));
}

/** `prose` is a prompt without its code and maths. */
export function braceGapIn(prose: string): Problem | undefined {
  const braces = prose.match(BRACES)?.find(isGap);
  if (!braces) return undefined;
  return {
    code: 'brace-gap',
    cause: `${quoted(braces)} is not a gap, so players see it as it is written.`,
    fix: 'Write the right answer in double square brackets, as [[is]], or ask with options ("- [x] is"). To show the braces, put them in backticks.',
  };
}
