import { isError } from '../../diagnostics/diagnostic.ts';
import type { Answers } from '../../kinds/kinds.ts';
import { readBank } from '../../sources/bank/read-bank.ts';
import type { ImportedAnswers, ImportedQuestion, Markdown } from './imported.ts';
import { noEquivalent, Refusal } from './refusal.ts';

/**
 * Reads a written question as `check` will, and refuses it unless its answers are those that were
 * meant. So no import can give a bank with errors or a moved key. Gives the media that it shows.
 */
export function readBack(
  markdown: Markdown,
  meant: ImportedQuestion,
  hasMedia: (path: string) => boolean,
): string[] {
  const media: string[] = [];
  const { bank, diagnostics } = readBank({
    path: 'imported.md',
    text: `${markdown}\n`,
    findMedia: (path) => {
      if (!hasMedia(path))
        return {
          code: 'media-missing',
          cause: 'A picture cannot be found.',
          fix: 'Correct its path.',
        };
      media.push(path);
      return { url: path };
    },
  });
  const fault = diagnostics.find(isError);
  if (fault) {
    // The bank's own advice speaks of Markdown and of lines that the author never sees.
    const cause = fault.cause
      .replace(/ on line \d+/, ' before it')
      .replace(/^This (?=option|item|left|right|pair)/, 'One ');
    throw new Refusal({
      code: fault.code,
      cause,
      fix: 'Correct it in this file and import again, or add it to the bank by hand.',
    });
  }
  const [question, extra] = bank.questions;
  if (!question || extra || !agree(meant.answers, question.answers))
    throw noEquivalent(
      'A bank cannot hold these answers without changing them.',
      'Add the question to the bank by hand.',
    );
  return media;
}

function agree(meant: ImportedAnswers, read: Answers): boolean {
  if (meant.kind === 'gaps')
    return read.kind === 'gaps' && (meant.count ?? read.gaps.length) === read.gaps.length;
  return read.kind === meant.kind && keyOf(read) === keyOf(meant);
}

function keyOf(answers: Answers | ImportedAnswers): string | number {
  if ('options' in answers) return answers.options.map(({ correct }) => correct).join();
  if ('items' in answers) return answers.items.length;
  if ('pairs' in answers) return answers.pairs.length;
  return answers.kind === 'number'
    ? answers.accepted.map(({ value }) => value.toPrecision(12)).join()
    : '';
}
