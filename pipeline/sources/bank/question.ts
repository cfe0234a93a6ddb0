import type { Arrangement, ChallengeOf, NumberAnswer } from '../../../schemas/challenge.ts';
import type { Rating } from '../../../schemas/shapes.ts';
import type { Place } from '../../diagnostics/diagnostic.ts';
import type { FragmentContext } from '../../markdown/fragment.ts';
import type { Line } from '../../markdown/lines.ts';
import type { RichText } from '../../markdown/rich-text.ts';

export interface QuestionOption {
  text: RichText;
  correct: boolean;
  feedback: RichText;
  last: boolean;
}

type Typed = 'kind' | 'matchCase' | 'rules' | 'written';

export type Answers =
  | { kind: 'single' | 'multiple'; options: QuestionOption[]; arrangement: Arrangement }
  | Pick<ChallengeOf<'text'>, Typed | 'accepted'>
  | { kind: 'number'; accepted: NumberAnswer[] }
  | Pick<ChallengeOf<'gaps'>, Typed | 'gaps' | 'anyOrder' | 'distinct'>
  | { kind: 'order'; items: RichText[] }
  | { kind: 'match'; pairs: [left: RichText, right: RichText][] };

export interface QuestionText {
  heading: RichText;
  body: RichText;
  hints: RichText[];
  explanation: RichText;
}

export interface Question extends QuestionText {
  id: string;
  /** Whether the author gave the id, with `{#id}`. */
  hasLabel?: boolean;
  line: number;
  difficulty: Rating;
  answers: Answers;
}

export interface Bank {
  /** The file's path within the content folder. */
  path: string;
  /** Names the bank in its route and in its questions' ids. */
  slug: string;
  title: string;
  description: string;
  lang: string;
  tags: string[];
  /** False for a bank that belongs to a game, and so is not on the home page. */
  listed?: boolean;
  questions: Question[];
  /** A bank that has this may put off parsing its questions until they are asked for. */
  summary?: BankSummary;
}

export interface BankSummary {
  count: number;
  /** The address of every picture and sound that its questions show. */
  media: string[];
}

/** What the reader of one question knows of its surroundings. */
export interface QuestionContext extends FragmentContext {
  /** Where the question starts. */
  place: Place;
  heading: Line;
  /** The language that the bank or site declares, if any. */
  lang: string | undefined;
  shuffle: boolean;
  matchCase?: true;
  anyOrder?: true;
}
