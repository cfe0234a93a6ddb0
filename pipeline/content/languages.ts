import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { LanguageFile } from '../../schemas/wording.ts';
import { PACKAGE_ROOT } from '../files/folders.ts';

const FOLDER = join(PACKAGE_ROOT, 'src/languages');

let languages: Map<string, LanguageFile> | undefined;

/** The interface's own languages, by the name of each one's file. */
export function builtInLanguages(): ReadonlyMap<string, LanguageFile> {
  return (languages ??= new Map(
    readdirSync(FOLDER)
      .filter((name) => name.endsWith('.json'))
      .map((name) => [
        basename(name, '.json'),
        JSON.parse(readFileSync(join(FOLDER, name), 'utf8')) as LanguageFile,
      ]),
  ));
}
