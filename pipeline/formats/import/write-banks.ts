import { stringify } from 'yaml';
import { slugOf } from '../../ids/slugs.ts';
import { withoutNumbering } from '../../sources/bank/layout/numbering.ts';
import { FILE_START } from '../../diagnostics/diagnostic.ts';
import { LIMITS } from '../../diagnostics/limits.ts';
import type { Markdown } from './imported.ts';
import type { Intake, TakenQuestion } from './intake.ts';
import { asEntity } from './text/escape.ts';

export interface ImportedBank {
  /** A file name for it, without ".md". Another bank may want the same. */
  name: string;
  markdown: string;
  questions: number;
}

/** Makes a bank of each category. The wider categories become its tags. */
export function writeBanks(
  { questions, title, description, credits }: Intake,
  fileName: string,
): ImportedBank[] {
  const stem = fileName
    .replace(/^.*[/\\]/, '')
    .replace(/\.[^.]*$/, '')
    .normalize();
  const notices = [...credits].slice(0, 50).map((notice) => `<!-- ${shortened(notice, 500)} -->`);
  const categories = new Map<string, TakenQuestion[]>();
  for (const question of questions) {
    const key = JSON.stringify(question.category);
    const group = categories.get(key) ?? [];
    categories.set(key, group);
    group.push(question);
  }
  return [...categories.values()].flatMap(withinLimits).map((group) => {
    const category = group[0]?.category.slice(-10).map((name) => shortened(name, 200)) ?? [];
    const own = category.at(-1);
    const settings = {
      title: own ?? (shortened(title, 200) || undefined),
      description: shortened(description, 2000) || undefined,
      tags: category.length > 1 ? category.slice(0, -1) : undefined,
    };
    const frontMatter = Object.values(settings).some(Boolean)
      ? [`---\n${stringify(settings, { lineWidth: 0 })}---`]
      : [];
    return {
      name: slugOf(categories.size > 1 ? (own ?? stem) : stem),
      markdown: `${[...frontMatter, ...notices, ...withLabelsKept(group.map(({ markdown }) => markdown))].join('\n\n')}\n`,
      questions: group.length,
    };
  });
}

/** A bank takes "Apollo 11" and "Apollo 13" for its questions' numbers, which would leave them empty. */
function withLabelsKept(questions: Markdown[]): Markdown[] {
  const headings = questions.map((markdown) => ({
    text: /^## ?(.*)/.exec(markdown)?.[1]?.replace(/ \{[a-z -]+\}$/, '') ?? '',
    ...FILE_START,
  }));
  const bare = withoutNumbering(headings);
  return questions.map((markdown, index) =>
    bare[index]?.text === '' && headings[index]?.text !== ''
      ? markdown.replace(/\d/, asEntity)
      : markdown,
  );
}

function shortened(text: string, length: number): string {
  return text.slice(0, length).replace(/\s+/g, ' ').trim();
}

/** Parts a category that is too large for one bank. A character takes three bytes at most. */
function withinLimits(questions: TakenQuestion[]): TakenQuestion[][] {
  const groups: TakenQuestion[][] = [];
  let bytes = Infinity;
  for (const question of questions) {
    const size = 3 * question.markdown.length + 2;
    if (
      bytes + size > LIMITS.fileBytes * 0.99 ||
      groups.at(-1)?.length === LIMITS.questionsPerBank
    ) {
      groups.push([]);
      bytes = 0;
    }
    groups.at(-1)?.push(question);
    bytes += size;
  }
  return groups;
}
