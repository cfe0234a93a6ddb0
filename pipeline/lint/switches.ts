import type { Question } from '../sources/bank/question.ts';
import { quoted, type Place, type Reporter } from '../diagnostics/diagnostic.ts';
import { suggest } from '../diagnostics/suggest.ts';
import type { Line } from '../markdown/lines.ts';
import { RULES } from './rules.ts';

const CODES = RULES.map(({ code }) => code);
const COMMENT = /^\s?<!--\s*lint-off\b:?(.*)-->/i;

/** The codes that a `lint-off` list stands for. A name that is no rule's is reported. */
export function rulesNamed(names: readonly string[], place: Place, report: Reporter): string[] {
  return names.flatMap((written) => {
    const name = written.toLowerCase();
    if (name === 'all') return CODES;
    if (CODES.includes(name)) return [name];
    // An error, which nothing turns off. Its name is no slip of the pen, though.
    if (name === 'conflicting-answers') return [];
    const guess = suggest(name, CODES);
    report.warn(place, {
      code: 'unknown-rule',
      cause: `There is no lint rule called ${quoted(written)}.`,
      fix: guess ? `Did you mean "${guess}"?` : `Use "all", or one of: ${CODES.join(', ')}.`,
    });
    return [];
  });
}

/** Reads each `<!-- lint-off: code -->` under a question's heading, or on the line above it. */
export function rulesOffByQuestion(
  questions: readonly Question[],
  lines: readonly Line[],
  report: Reporter,
): Map<Question, Set<string>> {
  const off = new Map<Question, Set<string>>();
  let at = -1;
  for (const line of lines) {
    const list = COMMENT.exec(line.text)?.[1];
    if (list === undefined) continue;
    while ((questions[at + 1]?.line ?? Infinity) <= line.line + 1) at += 1;
    const codes = rulesNamed(list.match(/[^\s,;]+/g) ?? ['all'], line, report);
    const question = questions[at];
    if (question) off.set(question, new Set([...(off.get(question) ?? []), ...codes]));
  }
  return off;
}
