import type { ChallengeOf, KeyRule } from '../../../schemas/challenge.ts';
import type { Response } from '../../../schemas/save.ts';
import { typedNumber } from '../../../schemas/typed-text.ts';
import { figureOf, fitsByOtherMark, fitsKey } from './typed-match.ts';

type Typed = ChallengeOf<'text' | 'number' | 'gaps'>;

/** What each field accepts. */
function fieldsOf(challenge: Typed): KeyRule[][] {
  // Case counts in a unit, since MW is not mW.
  if (challenge.kind === 'number')
    return [challenge.accepted.map((number) => ({ key: '', number, matchCase: true }))];
  const { matchCase, rules } = challenge;
  return (challenge.kind === 'text' ? [challenge.accepted] : challenge.gaps).map((keys) =>
    keys.map((key) => ({ key, matchCase, ...rules?.find((rule) => rule.key === key) })),
  );
}

/** Whether each field is right. With `nearly`, accents and marks do not count. */
export function typedMarks(
  challenge: Typed,
  response: Response,
  lang: string,
  nearly?: boolean,
): boolean[] {
  const { anyOrder, distinct = [] }: Partial<ChallengeOf<'gaps'>> =
    challenge.kind === 'gaps' ? challenge : {};
  const fields = fieldsOf(challenge);
  const fits = (rule: KeyRule, field: number): boolean =>
    !!response[field] && fitsKey(rule, String(response[field]), lang, nearly);
  const repeats = (rule: KeyRule, field: number): boolean =>
    distinct.some(
      (group) => group.includes(field) && group.some((other) => other < field && fits(rule, other)),
    );
  const fills = fields.map((_, field) =>
    fields.map(
      (rules, gap) =>
        (anyOrder ?? gap === field) &&
        rules.some((rule) => fits(rule, field) && !repeats(rule, field)),
    ),
  );

  // Each answer takes a gap that it fills, and moves on the one that is there if that fits another.
  const holders: (number | undefined)[] = [];
  const takesGap = (field: number, tried: Set<number>): boolean =>
    fields.some((_, gap) => {
      if (!fills[field]?.[gap] || tried.has(gap)) return false;
      const holder = holders[gap];
      if (holder !== undefined && !takesGap(holder, tried.add(gap))) return false;
      holders[gap] = field;
      return true;
    });
  return fields.map((_, field) => takesGap(field, new Set()));
}

/** A number is asked for again, not marked wrong, when only its form is at fault. */
export function numberLack(
  challenge: Typed,
  response: Response,
  lang: string,
): 'needNumber' | 'needMark' | undefined {
  const marks = typedMarks(challenge, response, lang);
  for (const [field, rules] of fieldsOf(challenge).entries()) {
    if (marks[field]) continue;
    const figure = (rule: KeyRule): string => figureOf(rule, String(response[field] ?? ''));
    if (rules.some((rule) => rule.number && fitsByOtherMark(rule.number, figure(rule), lang)))
      return 'needMark';
    if (rules.every((rule) => !rule.key && typedNumber(figure(rule), lang) === undefined))
      return 'needNumber';
  }
  return undefined;
}
