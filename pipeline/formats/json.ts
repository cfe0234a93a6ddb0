import type { ExportedQuestion } from '../../schemas/exported.ts';

export function toJson(questions: ExportedQuestion[]): string {
  return `${JSON.stringify({ questions }, null, 2)}\n`;
}
