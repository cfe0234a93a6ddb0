import { statSync } from 'node:fs';
import { UsageError } from '../diagnostics/usage-error.ts';

export function noSiteIn(folder: string): UsageError {
  return new UsageError(
    `There is no built site in "${folder}".`,
    'Run "quizmill build" first, or name the folder that it wrote.',
  );
}

export function requireFolder(folder: string): void {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw noSiteIn(folder);
}
