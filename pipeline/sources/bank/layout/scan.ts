import type { Problem, Reporter } from '../../../diagnostics/diagnostic.ts';
import { isBracketMaths } from '../../../markdown/bracket-maths.ts';
import { opensWithComment } from '../../../markdown/comments.ts';
import {
  endsInsideFence,
  fenceOf,
  findFenceEnd,
  MOST_UNCLOSED,
  type Fence,
} from '../../../markdown/fences.ts';
import {
  boxOf,
  headingOf,
  roleOf,
  type BankLine,
  type Role,
} from '../../../markdown/line-roles.ts';
import { after, dedent, indentOf, isBlank, trimmed, type Line } from '../../../markdown/lines.ts';

const FORMULA_MARKS = [
  { opens: '$$', closes: '$$' },
  { opens: '\\[', closes: '\\]' },
  { opens: '\\(', closes: '\\)' },
];

/** Gives each line its role. Code, formulas and comments are never structure. */
export function scanLines(
  lines: readonly Line[],
  report: Reporter,
  asWritten: boolean,
): BankLine[] {
  return new Scanner(lines, report, asWritten).scan();
}

/** Spelt out, because spreading is several times slower and this runs for every line. */
function withRole({ text, line, column }: Line, role: Role, opens = false): BankLine {
  return { text, line, column, role, opens };
}

/**
 * Gives a block's code, without its closing line, at the indent of its fence. Markdown takes that
 * much off every line, which would flatten code that stands further left.
 */
function indentedTo(fence: Fence, block: Line[], followsBox: boolean): Line[] {
  const code = block.slice(0, -1);
  if (fence.indent === 0) return code;
  const margin = (followsBox ? block : code).reduce(
    (least, line) => (isBlank(line) ? least : Math.min(least, indentOf(line.text))),
    fence.indent,
  );
  if (margin === fence.indent) return code;
  const indent = ' '.repeat(fence.indent);
  return code.map((line) => ({ ...line, text: indent + dedent(line, margin).text }));
}

class Scanner {
  private readonly scanned: BankLine[] = [];
  private readonly unbalanced: boolean;
  private at = 0;
  private depth = 0;
  private unclosed = 0;

  constructor(
    private readonly lines: readonly Line[],
    private readonly report: Reporter,
    private readonly asWritten: boolean,
  ) {
    this.unbalanced = endsInsideFence(lines);
  }

  scan(): BankLine[] {
    for (let line = this.lines[0]; line; line = this.lines[this.at]) {
      if (this.unclosed === MOST_UNCLOSED) {
        this.report.error(line, {
          code: 'limit',
          cause: `After ${MOST_UNCLOSED} unclosed blocks, the rest of the file was not read.`,
          fix: 'Close the blocks above, then check again.',
        });
        break;
      }
      const fence = fenceOf(line.text);
      if (fence) this.takeFence(line, fence);
      else if (!this.takeFormula(line) && !this.skipComment(line)) this.takeLine(line);
    }
    this.settleDoubtfulBoxes();
    return this.scanned;
  }

  private takeLine(line: Line): void {
    this.depth = headingOf(line.text)?.depth ?? this.depth;
    this.scanned.push(withRole(line, roleOf(line.text)));
    this.at += 1;
  }

  private takeFence(line: Line, fence: Fence): void {
    const clues = { depth: this.depth, unbalanced: this.unbalanced };
    const { end, closed } = findFenceEnd(this.lines, this.at, fence, clues);
    if (!closed) {
      this.refuse(after(line, fence.offset), end, {
        code: 'unclosed-fence',
        cause: 'This code block is never closed, so it would swallow what follows.',
        fix: `End it with a line that holds only ${fence.marks}. To show Markdown that has a fence in it, make the outer fence longer.`,
      });
      return;
    }
    let opening = line;
    if (boxOf(line.text)) {
      this.scanned.push({ ...line, text: line.text.slice(0, fence.offset), role: 'option' });
      opening = { ...line, text: ' '.repeat(fence.offset) + line.text.slice(fence.offset) };
    }
    const closing = { ...line, text: ' '.repeat(fence.indent) + fence.marks };
    const code = indentedTo(fence, this.lines.slice(this.at + 1, end), opening !== line);
    this.pushCode([opening, ...code, closing], end);
  }

  /** Rewrites a formula of several lines as a `math` fence. */
  private takeFormula(line: Line): boolean {
    if (!/^\s*[$\\]/.test(line.text)) return false;
    const opening = trimmed(line);
    const { opens, closes } =
      FORMULA_MARKS.find((marks) => opening.text.startsWith(marks.opens)) ?? {};
    if (!opens || !closes || opening.text.includes(closes, 2)) return false;
    const isBracket = opens !== '$$';
    if (isBracket && this.asWritten) return false;
    const end = this.findFrom(
      this.at + 1,
      (text) =>
        text.includes(closes) ||
        text.trim() === '' ||
        text.trimStart().startsWith(opens) ||
        roleOf(text) === 'option',
    );
    const closing = this.lines[end];
    if (!closing?.text.trimEnd().endsWith(closes)) {
      if (opening.text !== opens) return false;
      const problem = {
        code: 'bad-maths',
        cause: 'This formula is never closed.',
        fix: `End it with ${closes}, and leave no blank line inside it.`,
      };
      if (isBracket) this.report.warn(opening, problem);
      else this.refuse(opening, this.at + 1, problem);
      return !isBracket;
    }
    if (isBracket && !this.isBracketFormula(end)) return false;
    const indent = ' '.repeat(indentOf(line.text));
    const tex = [
      after(opening, 2),
      ...this.lines.slice(this.at + 1, end),
      { ...closing, text: closing.text.trimEnd().slice(0, -2) },
    ];
    const block = [{ ...line, text: '```math' }, ...tex.map(trimmed), { ...closing, text: '```' }];
    this.pushCode(
      block.map((each) => ({ ...each, text: indent + each.text })),
      end + 1,
    );
    return true;
  }

  /** Escaped brackets can stand around wrapped prose too, and broken TeX shows as it is written. */
  private isBracketFormula(end: number): boolean {
    const block = this.lines.slice(this.at, end + 1);
    const source = block.map(({ text }) => text.trim()).join(' ');
    return isBracketMaths(source, '');
  }

  /** A comment on lines of its own is a note for authors, and may hold whole questions. */
  private skipComment(line: Line): boolean {
    if (!opensWithComment(line)) return false;
    const end = this.findFrom(this.at, (text) => text.includes('-->'));
    const closing = this.lines[end];
    if (!closing) {
      this.refuse(line, this.at + 1, {
        code: 'unclosed-comment',
        cause: 'This comment is never closed.',
        fix: 'End it with -->, or put it in backticks to show it.',
      });
      return true;
    }
    const rest = after(closing, closing.text.indexOf('-->') + 3);
    this.at = end;
    if (rest.text.trim() === '') this.at += 1;
    else this.takeLine(trimmed(rest));
    return true;
  }

  private findFrom(start: number, test: (text: string) => boolean): number {
    let at = start;
    while (at < this.lines.length && !test(this.lines[at]?.text ?? '')) at += 1;
    return at;
  }

  private pushCode(block: Line[], end: number): void {
    block.forEach((line, index) => this.scanned.push(withRole(line, 'code', index === 0)));
    this.at = end;
  }

  private refuse(line: Line, end: number, problem: Problem): void {
    this.report.error(line, problem);
    this.scanned.push({ ...line, role: 'code', faulty: true });
    this.unclosed += 1;
    this.at = end;
  }

  private settleDoubtfulBoxes(): void {
    for (const order of [this.scanned, this.scanned.toReversed()]) {
      order.forEach((line, index) => {
        if (line.role === 'option' || line.role === 'code' || !line.text.includes(']')) return;
        const previous = order[index - 1];
        const beside =
          previous?.role === 'option' && indentOf(previous.text) === indentOf(line.text);
        if (beside && boxOf(line.text)) line.role = 'option';
      });
    }
  }
}
