import type { RichText } from '../markdown/rich-text.ts';

export interface Row {
  line: number;
  /** Its first cell, by which messages and the `confusable` column name it. */
  name: string;
  /** Its group, or '' in a table that has none. */
  group: string;
  /** The lines of the rows that the author says it is confused with. */
  confusable: number[];
  explanation: RichText;
}

/** One prompt, filled in from one row. */
export interface Statement {
  /** The id of its challenges, but for the last character, which is the difficulty. */
  stem: string;
  row: Row;
  heading: RichText;
  /** The cells that the heading was filled in with, in the order that it uses them. */
  shown: RichText[];
  answer: RichText;
  /** For each column that the prompt uses, the cell's values. "big; large" holds two. */
  given: string[][];
  answers: string[];
  /** False when another row asks the same, or too few others are wrong. It is still a distractor. */
  asked: boolean;
}

export interface Prompt {
  ask: string;
  id: string | undefined;
  /** One for each row that has all the cells that it needs. */
  statements: Statement[];
}

export interface Table {
  path: string;
  slug: string;
  /** Whether the front matter names it, with `id:`. */
  hasId: boolean;
  isDraft: boolean;
  title: string;
  description: string;
  lang: string;
  tags: string[];
  prompts: Prompt[];
}
