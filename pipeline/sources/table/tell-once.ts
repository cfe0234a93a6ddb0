import type { Diagnostic, Reporter } from '../../diagnostics/diagnostic.ts';
import { withCommas } from '../../diagnostics/limits.ts';

/** Up to this many rows with one fault are each worth pointing at. */
const FEW = 3;

/** Passes diagnostics on. A fault that many rows share, such as one in their prompt, is told once. */
export function tellOnce(diagnostics: Diagnostic[], report: Reporter): void {
  const alike = new Map<string, Map<number, Diagnostic>>();
  for (const each of diagnostics) {
    const byLine = alike.get(each.cause) ?? new Map<number, Diagnostic>();
    alike.set(each.cause, byLine);
    if (!byLine.has(each.line)) byLine.set(each.line, each);
  }
  for (const byLine of alike.values()) {
    const isShared = byLine.size > FEW;
    const more = isShared ? ` The same goes for ${withCommas(byLine.size - 1)} more lines.` : '';
    for (const each of [...byLine.values()].slice(0, isShared ? 1 : FEW)) {
      const { code, cause, fix, severity } = each;
      report[severity === 'error' ? 'error' : 'warn'](each, { code, cause: cause + more, fix });
    }
  }
}
