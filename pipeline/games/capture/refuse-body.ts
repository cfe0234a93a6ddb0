import type { Reporter } from '../../diagnostics/diagnostic.ts';
import type { Line } from '../../markdown/lines.ts';

/** Notes may stand below a world's or a scope's settings, but questions there would be lost. */
export function refuseBody(body: Line[], report: Reporter): void {
  const answer = body.find(({ text }) => /^\s*([-*+] \[[ xX]\] |= )|\[\[.+\]\]/.test(text));
  if (answer)
    report.error(answer, {
      code: 'stray-question',
      cause: 'Questions in this file are never asked.',
      fix: 'Move them to a file with "type: species".',
    });
}
