import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './folders.ts';

export function manualPage(name: string) {
  return readFileSync(join(ROOT, 'docs/reference', name), 'utf8');
}

/** The Markdown examples in a part of the manual. */
export function examplesIn(text: string) {
  return [...text.matchAll(/^(`{3,})markdown\n(.*?)^\1$/gms)].map(([, , example]) => example!);
}
