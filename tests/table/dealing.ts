import { topicsOf } from '../../pipeline/content/topics.ts';
import { checkChallenge } from '../../pipeline/verify/fairness.ts';
import { shownBy } from '../../pipeline/verify/shown.ts';
import { expectTable } from '../../pipeline/verify/table/check.ts';
import type { ChallengeOf } from '../../schemas/challenge.ts';
import { contentOf } from '../support/quizmill.ts';

const picture = (colour: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg"><rect width="9" height="9" fill="${colour}"/></svg>`;
export const PICTURES = {
  'red.svg': picture('red'),
  'copy.svg': picture('red'),
  'blue.svg': picture('blue'),
};

/** A table whose rows are a clue, an answer and perhaps a group and a confusable row. */
export function tableOf(
  rows: readonly (readonly string[])[],
  { lang = 'en', ask = 'Q {{clue}}?' } = {},
) {
  const lines = rows.map(
    ([clue, answer, group = '', mixed = '']) => `| ${clue} | ${answer} | ${group} | ${mixed} |`,
  );
  const settings = `type: table\nlang: ${lang}\ngroup: group\nconfusable: mixed\nprompts:\n  - ask: '${ask}'\n    answer: answer`;
  const text = `---\n${settings}\n---\n| clue | answer | group | mixed |\n|---|---|---|---|\n${lines.join('\n')}\n`;
  return contentOf({ 't.md': text, ...(text.includes('.svg') && PICTURES) });
}

/** The line of a table's first row. */
export const FIRST_LINE = 12;

type Dealt = { difficulty: 1 | 2 | 3; challenge: ChallengeOf<'single'> & { sets: number[][] } };

export function dealt(content, seed = 1) {
  return topicsOf(content)[0].challenges(seed, { media: (url) => url } as never) as Dealt[];
}

/** The codes of the faults that the verifier finds in a table's challenges. */
export function verdictOn(content, challenges) {
  const codes = new Set<string>();
  const site = { fault: (_, code) => codes.add(code), need: () => true } as never;
  const known = new Map();
  const show = (html = '') => known.get(html) ?? known.set(html, shownBy(html)).get(html);
  const follower = expectTable(content)[0].follow(site, show);
  for (const each of challenges) {
    checkChallenge(site, { ...each, path: '' }, show);
    follower.see({ ...each, path: '' });
  }
  follower.end(true);
  return [...codes];
}

/** Each set of options, as the row that is asked about and the rows whose answers it shows. */
export function setsOf(content, challenges = dealt(content)) {
  const { statements } = content.tables[0].prompts[0];
  const rowOf = (id: string) => statements.findIndex(({ stem }) => id.startsWith(stem));
  const rows = new Map(
    challenges.map(({ challenge }) => [challenge.options[0].html, rowOf(challenge.id)]),
  );
  return challenges.flatMap(({ challenge: { id, options, sets } }) =>
    sets.map((set) => ({ asked: rowOf(id), shown: set.map((at) => rows.get(options[at].html)) })),
  ) as { asked: number; shown: number[] }[];
}
