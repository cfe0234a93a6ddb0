import { TOPIC_KEY_LENGTH } from '../../schemas/ids.ts';
import { quoted, type Problem, type Reporter } from '../diagnostics/diagnostic.ts';
import { shortHash } from '../files/hash.ts';
import type { Entry } from './lock.ts';
import { Matching, type Setting } from './match.ts';
import { promptOf } from './same-question.ts';
import type { Asked } from './traits.ts';

/** The lasting id of each question for which its file alone gives another. */
export type KeptIds = [born: string, id: string][];

interface Keeping extends Setting {
  /**
   * Ids that were given while the author typed, and may be those of half-written questions. They are
   * handed on last, and are forgotten when their questions are gone.
   */
  tentative: ReadonlySet<string>;
  report: Reporter;
}

/** Gives each question of one topic the id that it had, or a new one, and says what to remember. */
export function keepIds(
  asked: Asked[],
  entries: Entry[],
  { tentative, report, ...setting }: Keeping,
): { kept: KeptIds; entries: Entry[]; added: string[] } {
  const known = new Set(entries.map(({ id }) => id));
  const labels = asked.filter(({ hasLabel }) => hasLabel).map(({ born }) => born);
  const matching = new Matching(
    asked.filter(({ hasLabel, born }) => !hasLabel || !known.has(born)),
    setting,
    labels,
  );
  matching.against(entries.filter(({ id }) => !tentative.has(id)));
  for (const [question, entry] of matching.doubts)
    report.warn({ line: question.line, column: 1 }, doubt(question, entry));
  matching.against(entries.filter(({ id }) => tentative.has(id)));

  const used = new Set([...known, ...labels]);
  const present = asked.map((question): Entry => {
    const { born, hasLabel, traits } = question;
    const id = hasLabel ? born : (matching.pairs.get(question)?.id ?? unused(born, used));
    return { id, born, traits };
  });
  const ids = new Set(present.map(({ id }) => id));
  return {
    kept: present.filter(({ id, born }) => id !== born).map(({ id, born }) => [born, id]),
    entries: [...present, ...entries.filter(({ id }) => !ids.has(id) && !tentative.has(id))],
    added: [...ids].filter((id) => !known.has(id)),
  };
}

export function renamed<Q extends { id: string }>(questions: readonly Q[], kept: KeptIds): Q[] {
  const ids = new Map(kept);
  return questions.map((question) => ({ ...question, id: ids.get(question.id) ?? question.id }));
}

/** A new question's own id may have stayed with another, which was once worded like it. */
function unused(born: string, used: Set<string>): string {
  let id = born;
  while (used.has(id))
    id = born.slice(0, TOPIC_KEY_LENGTH) + shortHash(['again', id], born.length - TOPIC_KEY_LENGTH);
  used.add(id);
  return id;
}

function doubt({ hasLabel }: Asked, { id, traits }: Entry): Problem {
  const old = `${quoted(promptOf(traits))}, answered by ${quoted(traits.key.flat().join(', '))}`;
  const keeping = traits.given
    ? 'undo the edit'
    : `${hasLabel ? 'change its label to' : 'end its heading with'} {#${id}}`;
  return {
    code: 'new-id',
    cause: `This is taken for a new question, so it does not get the progress of ${old}.`,
    fix: `To keep that progress, ${keeping}. Otherwise build the site, and this is not said again.`,
  };
}
