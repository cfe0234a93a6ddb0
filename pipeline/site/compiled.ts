import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Compiled } from '../../schemas/compiled.ts';
import { PACKAGE_ROOT } from '../files/folders.ts';

export const COMPILED_FOLDER = join(PACKAGE_ROOT, 'lib/browser');
export const COMPILED_LIST = join(COMPILED_FOLDER, 'compiled.json');

/** One of the files that were compiled with the package, by its path in a site. */
export function compiledFile(path: string): string {
  return readFileSync(join(COMPILED_FOLDER, path), 'utf8');
}

export function readCompiled(): Compiled {
  return JSON.parse(readFileSync(COMPILED_LIST, 'utf8')) as Compiled;
}

/** A compiled script, with what it must know of one site on its first line. */
export function withPlan(path: string, plan: object): string {
  return `const PLAN=${JSON.stringify(plan)};\n${compiledFile(path)}`;
}
