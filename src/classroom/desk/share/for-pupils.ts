import type { Assignment } from '../../../../schemas/desk.ts';
import type { Library } from '../../../play/assignments/quiz.ts';

/** A draft travels as text, so its comments go first. */
export async function forPupils(
  assignment: Assignment,
  { read }: Pick<Library, 'read'>,
): Promise<Assignment> {
  const { bank } = assignment;
  if (typeof bank === 'string') return assignment;
  const { withoutComments } = await read(bank);
  if (withoutComments === undefined) return assignment;
  return { ...assignment, bank: { ...bank, text: withoutComments } };
}
