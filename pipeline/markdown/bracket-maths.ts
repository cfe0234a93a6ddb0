import { quoted, type Problem } from '../diagnostics/diagnostic.ts';
import { typeset } from './tex.ts';

// TeX writes formulas as \( x \) and \[ x \], and Markdown writes plain brackets the same way.

/** A pair of escaped brackets on one line, with no second opening between them. */
export const ESCAPED_BRACKETS = /\\\((?:[^\n\\`]|\\[^\n()])*\\\)|\\\[(?:[^\n\\`]|\\[^\n[\]])*\\\]/y;

const TEX_SIGN = /\\[A-Za-z]{2}|[\w)}|]\s*\^|_\{/;
const RELATION = /[^\s=<>]\s*[=<>≤≥≠≈]\s*[^\s=<>]/;
const OPERATION = /\S\s*[-+*/×÷·−]\s*\S|\d[a-z]\b/i;
const WORD = /(?!(?:sin|cos|tan|log|exp|mod)\b)(?<![a-z])[A-Za-z][a-z]{2,}/;
const TWO_WORDS = /\p{L}{2}[,.:]? \p{L}{2}/u;
const OTHER_SCRIPT = /(?![\p{sc=Greek}A-Za-z])\p{L}/u;

/** Whether the brackets were meant as a formula. `isGlued` says that a word touches the opening. */
function looksLikeMaths(source: string, isGlued: boolean): boolean {
  const inside = source.slice(2, -2);
  if (TEX_SIGN.test(inside)) return true;
  // Such as "friend\(s\)", "list\[i\]", or anything with a gap or more escapes in it.
  if (isGlued || inside.trim() === '' || /\\[^\s,;!{}%]|\[\[|['"]\p{L}/u.test(inside)) return false;
  if (TWO_WORDS.test(inside) || OTHER_SCRIPT.test(inside)) return false;
  const isPadded = inside.startsWith(' ') && inside.endsWith(' ');
  if (source.startsWith('\\('))
    return (
      isPadded || RELATION.test(inside) || !(WORD.test(inside) || /^(\p{L}\.)+$/u.test(inside))
    );
  return isPadded
    ? RELATION.test(inside) || (OPERATION.test(inside) && !WORD.test(inside))
    : RELATION.test(inside) && !WORD.test(inside);
}

/** Says why the formula cannot be shown, if it cannot. */
function faultOf(source: string): string | undefined {
  const tex = source.slice(2, -2);
  // TeX takes a bare % as the start of a comment, which would drop the rest in silence.
  if (/(?<!\\)%/.test(tex)) return 'a % needs a backslash before it';
  const result = typeset(tex, source.startsWith('\\['));
  return 'fault' in result ? result.fault : undefined;
}

export function brokenTex(tex: string, fault: string): Problem {
  return {
    code: 'bad-maths',
    cause: `${quoted(tex)} shows as text, because it is not well-formed TeX: ${fault}.`,
    fix: 'Check its braces and commands, or put it in backticks if it is not maths.',
  };
}

/** Finds what was meant as a formula in the source of a piece of plain text. */
export function brokenBracketMaths(written: string): Problem | undefined {
  const [source] = /(?<!\\)\\[([].*?(?:\\[)\]]|$)/s.exec(written) ?? [];
  if (!source || !TEX_SIGN.test(source)) return undefined;
  const isWhole = /^\\\(.*\\\)$|^\\\[.*\\\]$/s.test(source);
  return brokenTex(
    source,
    (isWhole && faultOf(source)) || 'it does not end on the line it starts on',
  );
}

/** `previous` is the character before the formula, if there is one. */
export function isBracketMaths(source: string, previous: string): boolean {
  return looksLikeMaths(source, /[A-Za-z\d]/.test(previous)) && faultOf(source) === undefined;
}
