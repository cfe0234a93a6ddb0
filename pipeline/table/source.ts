import { seededRandom } from '../../schemas/random.ts';
import type { Difficulty } from '../../schemas/shapes.ts';
import { topicKey } from '../bank/identity.ts';
import { dealDistractors, type Deal } from '../distractors/deal.ts';
import { onePerSet } from '../distractors/export.ts';
import { renderHtml } from '../markdown/html.ts';
import { isRemote } from '../markdown/links.ts';
import { descendants, plainText, type RichText } from '../markdown/rich-text.ts';
import { DEFAULT_SEED } from '../seed.ts';
import type { Offer, RatedChallenge, Source } from '../sources.ts';
import { holdsPhrase } from '../words.ts';
import { Rivals } from './rivals.ts';
import type { Statement, Table } from './table.ts';

interface Dealt extends Deal<Statement> {
  id: string;
  statement: Statement;
  difficulty: Difficulty;
}

export const tableSource: Source = ({ tables }) => tables.map(offerOf);

function offerOf(table: Table): Offer {
  const { path, slug, title, description, lang, tags, prompts } = table;
  const statements = prompts.flatMap((prompt) => prompt.statements);
  const nodes = statements.flatMap(({ heading, answer, row }) => [
    ...heading,
    ...answer,
    ...row.explanation,
  ]);
  const media = [...descendants(nodes)].flatMap((node) =>
    node.type === 'media' ? [node.url] : [],
  );
  return {
    card: { slug, title, description, lang, tags, listed: true },
    key: topicKey(slug),
    path,
    remoteMedia: media.some(isRemote),
    count: () => statements.flatMap(difficultiesOf).length,
    challenges: (seed, publish) => {
      media.forEach(publish.media);
      const html = rememberingHtml();
      return deal(table, seed).map((dealt) => challengeOf(dealt, html));
    },
    exported: () =>
      deal(table, DEFAULT_SEED).flatMap(
        ({ id, statement: { heading, row }, difficulty, rows, sets }) => {
          const options = rows.map(({ answer }, index) => ({
            text: plainText(answer),
            correct: index === 0,
            value: plainText(answer),
          }));
          const texts = {
            prompt: plainText(heading),
            hints: [],
            explanation: plainText(row.explanation),
          };
          return onePerSet(
            {
              id,
              source: 'table',
              kind: 'single',
              type: 'table',
              difficulty,
              ...texts,
              options,
              answers: [],
              file: path,
              line: row.line,
            },
            sets,
          );
        },
      ),
  };
}

/** A prompt that spells out its answer, as "hotel" does in many languages, is only ever easy. */
function difficultiesOf({ asked, heading, answer }: Statement): Difficulty[] {
  if (!asked) return [];
  const words = plainText(answer);
  return words.length > 2 && holdsPhrase(plainText(heading), words) ? [1] : [1, 2, 3];
}

function deal({ prompts }: Table, seed: number): Dealt[] {
  return prompts.flatMap(({ statements }) => {
    const rivals = new Rivals(statements);
    return statements.flatMap((statement) =>
      difficultiesOf(statement).flatMap((difficulty) => {
        const id = `${statement.stem}${difficulty}`;
        const dealt = dealDistractors(
          rivals.fieldFor(statement, difficulty),
          seededRandom(seed, id),
        );
        return dealt ? [{ ...dealt, id, statement, difficulty }] : [];
      }),
    );
  });
}

function challengeOf(
  { id, statement: { heading, row }, difficulty, rows, sets }: Dealt,
  html: (text: RichText) => string,
): RatedChallenge {
  return {
    difficulty,
    challenge: {
      id,
      kind: 'single',
      heading: html(heading),
      explanation: row.explanation.length > 0 ? html(row.explanation) : undefined,
      arrangement: 'shuffled',
      options: rows.map(({ answer }, index) => ({ html: html(answer), correct: index === 0 })),
      sets,
    },
  };
}

/** A cell is an option in many challenges, and is rendered once. */
function rememberingHtml(): (text: RichText) => string {
  const known = new Map<RichText, string>();
  return (text) => {
    const html = known.get(text) ?? renderHtml(text, { links: false });
    known.set(text, html);
    return html;
  };
}
