import type { Challenge, Option } from '../../../schemas/challenge.ts';
import type { Response } from '../../../schemas/save.ts';
import { numberLack, typedMarks } from './grade-typed.ts';

export interface Grade {
  right: boolean;
  /** Whether each field or place is right. */
  marks: boolean[];
  /** Wrong only by accents or marks. */
  nearMiss: boolean;
}

/** Why a response cannot be graded yet. An incomplete answer is not a wrong one. */
export type Lack = 'needChoice' | 'needText' | 'needNumber' | 'needMark' | 'needAll';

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
      return isFilled(1) ? numberLack(challenge, response, lang) : 'needText';
    case 'number':
      return numberLack(challenge, response, lang);
    case 'gaps':
      return isFilled(challenge.gaps.length) ? numberLack(challenge, response, lang) : 'needAll';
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
    case 'order':
      // Two items that look alike are right in either place.
      return fromMarks(
        challenge.items.map((item, place, items) => items[Number(response[place])] === item),
      );
    case 'match':
      return fromMarks(challenge.rows.map(({ choice }, place) => response[place] === choice));
    default: {
      const marks = typedMarks(challenge, response, lang);
      const isNear =
        marks.includes(false) && typedMarks(challenge, response, lang, true).every(Boolean);
      return fromMarks(marks, isNear);
    }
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
