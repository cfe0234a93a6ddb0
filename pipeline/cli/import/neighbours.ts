import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { slugOf } from '../../ids/slugs.ts';
import { DEFAULT_CONTENT } from '../../files/default-folders.ts';
import { discover, SITE_FILE } from '../../content/discover.ts';
import { declaredType } from '../../sources/document-types.ts';
import { loadContent } from '../../content/load.ts';
import { readText } from '../../files/read-text.ts';
import { Reporter } from '../../diagnostics/diagnostic.ts';
import { outlineOf, type BankOutline } from '../../formats/import/overlap.ts';
import { topicsOf } from '../../content/topics.ts';

export interface Neighbour extends BankOutline {
  path: string;
  text: string;
  /** Another file of the same command gave it, so it is no earlier version. */
  isOfThisRun?: true;
}

/** What the content folder around an import's folder holds already. */
export interface Neighbours {
  banks: Neighbour[];
  /** The names of files and topics, which a new bank cannot have. */
  taken: Set<string>;
}

export function neighboursOf(out: string): Neighbours {
  const root = contentFolderOf(out);
  const own = existsSync(out)
    ? readdirSync(out).filter((name) => /\.(md|markdown)$/i.test(name))
    : [];
  const paths = new Set([...own.map((name) => join(out, name)), ...filesOf(root)]);
  const taken = new Set([SITE_FILE, ...paths].map(nameOf));
  const banks: Neighbour[] = [];
  let hasOtherTopics = false;
  for (const path of paths) {
    const text = readText('', new Reporter(path)) ?? '';
    if (declaredType(text)) hasOtherTopics = true;
    else banks.push({ path, text, ...outlineOf(basename(path), text) });
  }
  const topics = hasOtherTopics ? topicsOf(loadContent(root)).map(({ card }) => card) : [];
  for (const { slug } of [...banks, ...topics]) taken.add(slug);
  return { banks, taken };
}

export function nameOf(path: string): string {
  return slugOf(basename(path).replace(/\.\w+$/, ''));
}

/** The nearest folder with a site.md, or with the usual name. It is written as `out` is. */
function contentFolderOf(out: string): string {
  for (let folder = resolve(out); folder !== dirname(folder); folder = dirname(folder)) {
    const isNamed = basename(folder) === DEFAULT_CONTENT && existsSync(folder);
    if (isNamed || existsSync(join(folder, SITE_FILE))) return join(out, relative(out, folder));
  }
  return out;
}

function filesOf(folder: string): string[] {
  try {
    const { root, paths } = discover(folder);
    return paths.map((path) => join(root, path));
  } catch {
    // A folder that is not there yet, or that cannot be read whole, is no site's content.
    return [];
  }
}
