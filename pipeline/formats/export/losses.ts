import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { withCommas } from '../../diagnostics/limits.ts';
import { Refusal } from '../import/refusal.ts';
import type { Item, Topic } from './item.ts';

/** Thrown by a writer for a question that its format has no place for. */
export class CannotHold extends Error {}

/** Records what a format could not hold, so that nothing is dropped in silence. */
export class Losses {
  /** How many questions the file holds. */
  written = 0;
  private readonly warnings: Diagnostic[] = [];
  private readonly found = new Map<
    string,
    { item: Item; code: string; what: string; count: number }
  >();

  constructor(private readonly format: string) {}

  /** Writes each question that can be written, and reports the others. */
  each<T>({ items }: Topic, write: (item: Item) => T): T[] {
    return items.flatMap((item) => {
      try {
        const result = write(item);
        this.written += 1;
        return [result];
      } catch (error) {
        if (!(error instanceof CannotHold || error instanceof Refusal)) throw error;
        this.add(
          item,
          'export-left-out',
          error instanceof Refusal ? 'text this long or tangled' : error.message,
          item.generated ? '' : item.challenge.id,
        );
        return [];
      }
    });
  }

  /** The question is written, but without something. This is told once for each file. */
  without(item: Item, what: string): void {
    this.add(item, 'export-changed', what, '');
  }

  /** The file holds the question, but a program that reads it will mark it wrongly. */
  warn({ file, line }: Item, cause: string, fix: string): void {
    this.warnings.push({
      file,
      line,
      column: 1,
      severity: 'warning',
      code: 'export-changed',
      cause,
      fix,
    });
  }

  get diagnostics(): Diagnostic[] {
    return [...this.warnings, ...this.summaries];
  }

  private get summaries(): Diagnostic[] {
    return [...this.found.values()].map(({ item: { file, line }, code, what, count }) => {
      const who =
        count === 1 ? 'this question is' : `${withCommas(count)} questions, from this one on, are`;
      const fate = code === 'export-left-out' ? 'left out' : 'written without that';
      return {
        file,
        line,
        column: 1,
        severity: 'warning',
        code,
        cause: `The format ${this.format} cannot hold ${what}, so ${who} ${fate}.`,
        fix: 'If it matters, export to scorm, which holds everything.',
      };
    });
  }

  private add(item: Item, code: string, what: string, id: string): void {
    const key = JSON.stringify([item.file, what, id]);
    const loss = this.found.get(key) ?? { item, code, what, count: 0 };
    this.found.set(key, { ...loss, count: loss.count + 1 });
  }
}
