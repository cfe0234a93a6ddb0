import type { Problem, Reporter } from '../../../diagnostics/diagnostic.ts';
import {
  mayHoldComment,
  OPENING,
  opensWithComment,
  withoutComments,
  type Comment,
  type CommentRules,
} from '../../../markdown/comments.ts';
import { endsInsideFence, fenceOf, findFenceEnd, MOST_UNCLOSED } from '../../../markdown/fences.ts';
import { boxOf, headingOf, ITEM, roleOf, TYPED } from '../../../markdown/line-roles.ts';
import { after, indentOf, isBlank, type Line } from '../../../markdown/lines.ts';

// A comment is a note for authors, wherever it stands. Only a question about markup can mean to
// show one, so where hiding it may have changed a question, the author is told.

const ABOUT_MARKUP =
  /\b(?:X?HTML\d?|XML|SVG|JSX|markdown|markup)\b|\b(?:an?|valid|line|of|for) comments?\b|commentaire|kommentar|comentario|^\W*\[.?\] `?(?:\/[/*]|<[!?/a-z])/im;
/** How much of a line, on either side of a comment, tells where the comment stands. */
const NEARBY = 80;

const HIDDEN: Problem = {
  code: 'hidden-comment',
  cause: 'This comment is hidden from players, though it looks like a part of the question.',
  fix: 'Put it in backticks to show it. If it is a note, put it on a line of its own, at the margin.',
};
const SHOWN: Problem = {
  code: 'shown-comment',
  cause: 'This comment is a whole answer in a question about markup, so players see it.',
  fix: 'Put it in backticks if that is meant. If it is a note, put it on a line of its own.',
};
const UNCLOSED: Problem = {
  code: 'unclosed-comment',
  cause: 'This comment is never closed, so players see it.',
  fix: 'End it with -->, or put it in backticks to show it.',
};

export function withoutBankComments(lines: Line[], report: Reporter): Line[] {
  return lines.some(mayHoldComment) ? withoutComments(lines, new BankRules(lines, report)) : lines;
}

class BankRules implements CommentRules {
  private readonly unbalanced: boolean;
  private unclosedFences = 0;
  private heading = { at: 0, depth: 0 };
  private aboutMarkup: boolean | undefined;
  private hasList = false;
  private mayStartCode = true;

  constructor(
    private readonly lines: Line[],
    private readonly report: Reporter,
  ) {
    this.unbalanced = endsInsideFence(lines);
  }

  codeEnd(at: number): number | undefined {
    const text = this.textAt(at);
    const fence = this.unclosedFences < MOST_UNCLOSED ? fenceOf(text) : undefined;
    if (fence) {
      const clues = { depth: this.heading.depth, unbalanced: this.unbalanced };
      const { end, closed } = findFenceEnd(this.lines, at, fence, clues);
      this.unclosedFences += Number(!closed);
      return closed ? end : undefined;
    }
    const role = roleOf(text);
    if (role === 'heading') {
      this.heading = { at, depth: headingOf(text)?.depth ?? 0 };
      [this.aboutMarkup, this.hasList] = [undefined, false];
    }
    this.hasList ||= role === 'option' || role === 'item';
    const isIndentedCode = role === 'text' && this.isIndentedCode(text);
    this.mayStartCode = isIndentedCode || role === 'blank' || role === 'heading';
    return isIndentedCode ? at + 1 : undefined;
  }

  treat({ first, last, start, end }: Comment): 'hide' | 'quote' | 'leave' {
    const before = this.textAt(first).slice(Math.max(0, start - NEARBY), start);
    const behind = this.textAt(last).slice(end, end + NEARBY);
    if (/^\s?$/.test(before)) return 'hide';

    const spansAnswers = this.lines
      .slice(first + 1, last + 1)
      .some(({ text }) => /^(heading|option|typed)$/.test(roleOf(text)));
    const isWholeAnswer = first === last && this.isWholeAnswer(before, behind, last);
    if (this.isAboutMarkup() && (spansAnswers || isWholeAnswer)) {
      this.warn(first, start, SHOWN);
      return isWholeAnswer ? 'quote' : 'leave';
    }
    const isMidSentence = hasWords(before) && /^\s*[\p{L}\p{N}]/u.test(behind);
    const startsSentence = isLead(before) && /^\s*\p{Ll}/u.test(behind);
    const isDoubtful = isWholeAnswer || isMidSentence || startsSentence;
    if (isDoubtful || (spansAnswers && hasWords(before)) || this.isAboutMarkup())
      this.warn(first, start, HIDDEN);
    return 'hide';
  }

  unclosed(at: number, start: number): void {
    // At the margin it is an error, which the scanner reports.
    const line = this.lines[at];
    if (line && !opensWithComment(line)) this.warn(at, start, UNCLOSED);
  }

  private isIndentedCode(text: string): boolean {
    if (!this.mayStartCode || this.hasList || indentOf(text) < 4) return false;
    return !text.trimStart().startsWith(OPENING) || (text.startsWith('  ') && this.isAboutMarkup());
  }

  private isWholeAnswer(before: string, behind: string, at: number): boolean {
    const opens = isLead(before) || /(?:\[\[|(?<!-)->|→)\s*$/.test(before);
    if (!opens || !/^\s*(?:$|\]\]|->|→)/.test(behind)) return false;
    if (behind.trim() !== '') return true;
    let next = at + 1;
    while (this.lines[next] && isBlank(this.lines[next] as Line)) next += 1;
    const below = this.textAt(next);
    const hasBlock =
      roleOf(below) === 'text' && /^(?:\s+[^\s<]|\s*(?:```|~~~|!\[|\$\$))/.test(below);
    return !hasBlock;
  }

  private isAboutMarkup(): boolean {
    if (this.aboutMarkup !== undefined) return this.aboutMarkup;
    let end = this.heading.at + 1;
    while (end < this.lines.length && !headingOf(this.textAt(end))) end += 1;
    const shown = withoutComments(this.lines.slice(this.heading.at, end));
    return (this.aboutMarkup = shown.some(({ text }) => ABOUT_MARKUP.test(text)));
  }

  private textAt(at: number): string {
    return this.lines[at]?.text ?? '';
  }

  private warn(at: number, start: number, problem: Problem): void {
    const line = this.lines[at];
    if (line) this.report.warn(after(line, start), problem);
  }
}

/** True of a box, a bullet or an "=" with nothing after it. */
function isLead(text: string): boolean {
  const width = boxOf(text)?.width ?? (TYPED.exec(text) ?? ITEM.exec(text))?.[0].length;
  return width !== undefined && text.slice(width).trim() === '';
}

function hasWords(text: string): boolean {
  return !isLead(text) && /[\p{L}\p{N}]/u.test(text);
}
