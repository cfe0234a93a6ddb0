import { BankFrontMatter } from '../../../schemas/content.ts';
import { Reporter } from '../../diagnostics/diagnostic.ts';
import { OPENING } from '../../markdown/comments.ts';
import { readFrontMatter } from '../../markdown/front-matter.ts';
import { splitLines } from '../../markdown/lines.ts';
import { withoutBankComments } from './layout/comments.ts';

/** The same bank, fit to hand to pupils. Gives undefined for one that has no comments. */
export function bankWithoutComments(text: string): string | undefined {
  const lines = splitLines(text);
  const quiet = new Reporter('');
  const { data, body } = readFrontMatter(lines, BankFrontMatter, quiet);
  const head = lines.slice(0, lines.length - body.length);
  const rest = withoutBankComments(body, quiet);
  const isSame = rest.length === body.length && rest.every((line, at) => line === body[at]);
  if (isSame && !head.some((line) => line.text.includes('#') || line.text.includes(OPENING)))
    return undefined;
  // Only YAML can tell its comments from a "#" in a title, so the settings are written anew.
  const settings = Object.entries(data).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  return ['---', ...settings, '---', ...rest.map((line) => line.text)].join('\n');
}
