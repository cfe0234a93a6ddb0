import { MANIFEST_PATH } from '../../schemas/paths.ts';
import type { Content } from '../content/load.ts';
import { plainText } from '../markdown/rich-text.ts';
import type { Statement, Table } from '../table/table.ts';
import { holdsPhrase } from '../words.ts';
import type { Expectation, PublishedTopic } from './expectations.ts';
import type { Published } from './pools.ts';
import { wordsWritten } from './shown.ts';
import { TableRules } from './table-rules.ts';

export function expectTable({ tables }: Content): Expectation[] {
  return tables.map((table) => ({ ...table, check: (topic) => checkTable(table, topic) }));
}

function checkTable({ path, prompts }: Table, topic: PublishedTopic): void {
  const { site, published, whole } = topic;
  const asked = new Map(
    prompts.flatMap(({ statements }) => {
      const rules = new TableRules(statements);
      return statements
        .filter((each) => each.asked)
        .map((statement) => [statement.stem, { statement, rules }] as const);
    }),
  );
  for (const each of published) {
    const { id } = each.challenge;
    const found = asked.get(id.slice(0, -1));
    const fault = found
      ? faultOf(each, found.statement, found.rules, topic)
      : ['not-in-content', `is not in ${path}`];
    if (fault) site.fault(each.path, fault[0] ?? '', `Question ${id} ${fault[1] ?? ''}.`);
  }
  const shipped = new Set(published.map(({ challenge }) => challenge.id));
  for (const { statement } of whole ? asked.values() : []) {
    const levels = spellsAnswer(statement) ? [1] : [1, 2, 3];
    if (levels.some((level) => !shipped.has(`${statement.stem}${level}`)))
      site.fault(
        MANIFEST_PATH,
        'not-in-site',
        `The row on line ${statement.row.line} of ${path} lacks a question.`,
      );
  }
}

function spellsAnswer({ heading, answer }: Statement): boolean {
  return plainText(answer).length > 2 && holdsPhrase(plainText(heading), plainText(answer));
}

function faultOf(
  { challenge, difficulty }: Published,
  statement: Statement,
  rules: TableRules,
  { show }: PublishedTopic,
): [code: string, trouble: string] | undefined {
  if (
    challenge.kind !== 'single' ||
    !challenge.sets ||
    !difficulty ||
    !challenge.id.endsWith(String(difficulty))
  )
    return ['wrong-pool', 'is not a table’s challenge of its difficulty'];
  if (
    show(challenge.heading).words !== wordsWritten(statement.heading) ||
    show(challenge.explanation).words !== wordsWritten(statement.row.explanation)
  )
    return ['wrong-text', `differs in its text from line ${statement.row.line}`];
  if (difficulty > 1 && spellsAnswer(statement)) return ['gives-away', 'names its answer'];

  const options = challenge.options.map(({ html, correct }) => ({
    words: show(html).words.toLowerCase(),
    correct,
  }));
  if (
    options.some(
      ({ words, correct }) =>
        correct !== (words === wordsWritten(statement.answer).toLowerCase()) ||
        !rules.isAnswer(words),
    )
  )
    return ['wrong-key', `differs in its answers from line ${statement.row.line}`];
  if (options.some(({ words, correct }) => !correct && rules.isRight(words, statement)))
    return ['two-answers', 'has a distractor that is right too'];
  const keeps = challenge.sets.every((set) =>
    rules.keepsRule(
      options.filter(({ correct }, at) => !correct && set.includes(at)).map(({ words }) => words),
      statement,
      difficulty,
    ),
  );
  return keeps
    ? undefined
    : ['wrong-difficulty', 'has distractors that its difficulty does not allow'];
}
