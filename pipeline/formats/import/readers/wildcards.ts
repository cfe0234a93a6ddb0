import { quoted } from '../../../diagnostics/diagnostic.ts';
import type { Intake } from '../intake.ts';
import { noEquivalent } from '../refusal.ts';

// In Moodle's short answers a star stands for any text, and `\*` for a star.

const STARS = /(?<!\\)\*+/g;
const FACTOR_BEFORE = /(?:[\d)]|(?<!\p{L})\p{L})$/u;
const FACTOR_AFTER = /^(?:[\d(]|\p{L}(?!\p{L}))/u;

/** For each pattern, gives a text that Moodle accepts and that a pupil would type. */
export function typedForPatterns(patterns: string[], intake: Intake): string[] {
  const withoutStars = (pattern: string): string => pattern.replace(STARS, standIn);
  const isGuess = (pattern: string): number => Number(!pattern.includes(withoutStars(pattern)));
  // The first answer is the one that players are shown.
  const accepted = [...patterns]
    .sort((a, b) => isGuess(a) - isGuess(b))
    .flatMap((pattern) => {
      if (pattern.search(STARS) < 0) return pattern.replaceAll('\\*', '*');
      const text = withoutStars(pattern).replaceAll('\\*', '*').replace(/ +/g, ' ').trim();
      intake.changed(
        text === ''
          ? `A bank has no wildcards, so ${quoted(pattern)}, which accepts anything, is dropped.`
          : `A bank has no wildcards, so ${quoted(pattern)} accepts only ${quoted(text)}.`,
      );
      return text === '' ? [] : text;
    });
  if (accepted.length === 0)
    throw noEquivalent('Its only answer is the wildcard "*", and a bank cannot accept any text.');
  return accepted;
}

/** `2*x` and `SELECT * FROM` mean the sign itself, `carbon*dioxide` two words, and `colo*r` one. */
function standIn(stars: string, at: number, pattern: string): string {
  const before = pattern.slice(Math.max(0, at - 3), at);
  const after = pattern.slice(at + stars.length, at + stars.length + 3);
  if (before === '' || after === '') return '';
  if (before.endsWith(' ') && after.startsWith(' ')) return stars;
  if (FACTOR_BEFORE.test(before) && FACTOR_AFTER.test(after)) return stars;
  return /^[\p{L}\p{M}]{6}$/u.test(before + after) ? ' ' : '';
}
