import type { Challenge, NumberAnswer, Option } from '../../schemas/challenge.ts';
import type { Response } from '../../schemas/save.ts';
import {
  comparable,
  typedNumber,
  usesDecimalComma,
  withoutMarks,
  type Strictness,
} from '../../schemas/typed-text.ts';

export interface Grade {
  right: boolean;
  /** Whether each field or place is right. */
  marks: boolean[];
  /** Wrong only by accents or marks. */
  nearMiss: boolean;
}

/** Why a response cannot be graded yet. An incomplete answer is not a wrong one. */
export type Lack = 'needChoice' | 'needText' | 'needNumber' | 'needAll';

/** A place of an order or match question that holds nothing yet. */
export const EMPTY = -1;

export function lackOf(challenge: Challenge, response: Response, lang: string): Lack | undefined {
  const isFilled = (count: number): boolean =>
    response.length === count &&
    response.every((each) => each !== EMPTY && String(each).trim() !== '');
  switch (challenge.kind) {
    case 'single':
    case 'multiple':
      return response.length > 0 ? undefined : 'needChoice';
    case 'text':
      return isFilled(1) ? undefined : 'needText';
    case 'number':
      return typedNumber(String(response[0] ?? ''), lang) === undefined ? 'needNumber' : undefined;
    case 'gaps':
      return isFilled(challenge.gaps.length) ? undefined : 'needAll';
    default:
      return isFilled(placeKey(challenge).length) ? undefined : 'needAll';
  }
}

/** An empty response, which is how a player gives up, is wrong for every kind. */
export function grade(challenge: Challenge, response: Response, lang: string): Grade {
  switch (challenge.kind) {
    case 'single':
    case 'multiple':
      return gradeChoice(challenge.options, response);
    case 'text':
      return gradeTexts([challenge.accepted], response, lang, challenge);
    case 'gaps':
      return gradeTexts(challenge.gaps, response, lang, challenge);
    case 'number':
      return fromMarks([isClose(challenge.accepted, typedNumber(String(response[0] ?? ''), lang))]);
    default:
      return fromMarks(placeKey(challenge).map((wanted, place) => response[place] === wanted));
  }
}

/** The choice that belongs in each place. */
export function placeKey(challenge: Extract<Challenge, { kind: 'order' | 'match' }>): number[] {
  return challenge.kind === 'order'
    ? challenge.items.map((_, index) => index)
    : challenge.rows.map(({ choice }) => choice);
}

function fromMarks(marks: boolean[], nearMiss = false): Grade {
  return { right: marks.every(Boolean), marks, nearMiss };
}

function gradeChoice(options: Option[], chosen: readonly unknown[]): Grade {
  return fromMarks(options.map(({ correct }, index) => correct === chosen.includes(index)));
}

function gradeTexts(
  fields: string[][],
  response: Response,
  lang: string,
  strictness: Strictness,
): Grade {
  const exact = (text: string): string => {
    const typed = comparable(text, lang, strictness);
    return usesDecimalComma(lang) ? typed.replace(/^(-?\d+),(\d{1,2})$/, '$1.$2') : typed;
  };
  const marksBy = (form: (text: string) => string): boolean[] =>
    fields.map(
      (accepted, index) =>
        index < response.length && accepted.map(form).includes(form(String(response[index]))),
    );
  const marks = marksBy(exact);
  return fromMarks(
    marks,
    marks.includes(false) && marksBy((text) => withoutMarks(exact(text))).every(Boolean),
  );
}

function isClose(accepted: NumberAnswer[], typed: number | undefined): boolean {
  return accepted.some(({ value, tolerance }) => {
    // In binary, 9.9 is a hair more than 0.1 from 9.8.
    const hair = tolerance > 0 ? (Math.abs(value) + tolerance) * 1e-14 : 0;
    return typed !== undefined && Math.abs(typed - value) <= tolerance + hair;
  });
}
