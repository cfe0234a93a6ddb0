import { StalePage } from '../../document/stale-page.ts';
import { library } from '../../play/assignments/library.ts';
import { openQuiz, type Quiz, type Selection } from '../../play/assignments/quiz.ts';

/** The desk offers only what has questions, so finding none means that the site has changed. */
export async function openSelection(selection: Selection): Promise<Quiz> {
  const quiz = await openQuiz(selection, library);
  if (!quiz) throw new StalePage();
  return quiz;
}
