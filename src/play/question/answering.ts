import type { ChallengeOf, Kind } from '../../../schemas/challenge.ts';
import type { Response } from '../../../schemas/save.ts';
import type { Grade } from './grade.ts';

/** What the question view gives the controls of each kind. */
export interface Answering<K extends Kind> {
  challenge: ChallengeOf<K>;
  lang: string;
  /** The order in which to show the options or choices. */
  order: number[];
  response: Response;
  /** Set once the question is answered. */
  result: Grade | undefined;
  /** An earlier attempt, which was wrong. */
  tried?: Response;
  onChange: (response: Response) => void;
  onSubmit: (response: Response) => void;
}

/** Whoever wants to be told of each first attempt on this page. */
export const audience: { hear?: (id: string, response: Response, right?: boolean) => void } = {};
