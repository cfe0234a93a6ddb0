import { boxOf, headingOf, ITEM, roleOf } from './line-roles.ts';
import { indentOf, type Line } from './lines.ts';

const NUMBERED = /^\s*#{2,}\s*\p{L}+ ?\d+[.:。]/u;

/** A file can hold many unclosed fences, and each is a search to its end. */
export const MOST_UNCLOSED = 50;

export interface Fence {
  marks: string;
  language: string;
  /** How many characters stand before the marks: indentation, a bullet or a box. */
  offset: number;
  indent: number;
}

export function fenceOf(text: string): Fence | undefined {
  if (!text.includes('```') && !text.includes('~~~')) return undefined;
  const lead = boxOf(text)?.width ?? ITEM.exec(text)?.[0].length ?? 0;
  const [, space = '', marks, info = ''] = /^(\s*)(`{3,}|~{3,})(.*)/.exec(text.slice(lead)) ?? [];
  if (!marks || (marks.startsWith('`') && info.includes('`'))) return undefined;
  return {
    marks,
    language: info.trim(),
    offset: lead + space.length,
    indent: lead + indentOf(space),
  };
}

function closes(text: string, fence: Fence): boolean {
  const marks = text.trim();
  return (
    marks.startsWith(fence.marks) && /^(`+|~+)$/.test(marks) && indentOf(text) <= fence.indent + 6
  );
}

/** Whether Markdown, pairing fences in order, would reach the end of the file inside one. */
export function endsInsideFence(lines: readonly Line[]): boolean {
  let open: Fence | undefined;
  for (const { text } of lines) {
    if (!open) open = fenceOf(text);
    else if (closes(text, open)) open = undefined;
  }
  return open !== undefined;
}

export interface FenceClues {
  /** The depth of the last heading before the fence. */
  depth: number;
  unbalanced: boolean;
}

/**
 * Finds the line after a code block. An unclosed fence is usually "closed" by a later question's
 * fence, so a block that holds headings or options needs further signs before it is believed.
 * When it is not believed, reading resumes at the next heading.
 */
export function findFenceEnd(
  lines: readonly Line[],
  start: number,
  fence: Fence,
  { depth, unbalanced }: FenceClues,
): { end: number; closed: boolean } {
  const showsMarkdown = /^(md|mdx|markdown|gfm)\b/i.test(fence.language);
  const showsProgram = !showsMarkdown && !/^(te?xt|plain\w*|)$/i.test(fence.language);
  const seen = { heading: false, question: false, answer: false, opener: false };

  for (let at = start + 1; at < lines.length; at += 1) {
    const text = lines[at]?.text ?? '';
    if (closes(text, fence)) return { end: at + 1, closed: true };

    const inner = fenceOf(text);
    const role = roleOf(text);
    const isHeading = headingOf(text)?.depth === depth && (depth > 1 || text.endsWith('?'));
    seen.heading ||= isHeading;
    // A numbered heading, or one below options, is far likelier a question than an example.
    seen.question ||=
      isHeading &&
      (seen.answer || (!showsProgram && NUMBERED.test(text)) || /^\s*#+\s*Q\d/.test(text));
    // A bare fence, a blank line and an option: the end of a block whose start was lost.
    seen.question ||=
      role === 'option' && at === start + 2 && fence.language === '' && lines[at - 1]?.text === '';
    seen.answer ||=
      (role === 'option' && /^\s*[-*+]/.test(text)) || (role === 'typed' && seen.heading);
    seen.opener ||= inner?.marks === fence.marks && inner.language !== '';

    const swallows = seen.heading || seen.answer;
    const notMarkdown = !showsMarkdown && fence.marks.length === 3;
    const suspect =
      seen.opener ||
      (notMarkdown && (unbalanced || seen.question)) ||
      (showsProgram && seen.heading && seen.answer);
    if (swallows && suspect) break;
  }
  let end = start + 1;
  while (end < lines.length && !resumesAt(lines[end]?.text ?? '', depth)) end += 1;
  return { end, closed: false };
}

/** A comment in the unclosed code can look like a heading, but only like one of depth 1. */
function resumesAt(text: string, depth: number): boolean {
  return (headingOf(text)?.depth ?? 0) >= Math.min(2, Math.max(1, depth));
}
