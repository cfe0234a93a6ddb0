import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { MANIFEST_PATH } from '../../schemas/paths.ts';
import { isWithin, realPath } from '../files/folders.ts';
import { compareText } from '../../schemas/order.ts';
import { UsageError } from '../diagnostics/usage-error.ts';
import { DEFAULT_CONTENT } from '../files/default-folders.ts';

export const SITE_FILE = 'site.md';

export interface ContentFiles {
  /** The content folder, as the caller named it. */
  root: string;
  /** Markdown files within it, with forward slashes. */
  paths: string[];
  /** Files and folders that may hold questions but are not read, and why. */
  passedOver: { path: string; reason: 'link' | 'ending' }[];
}

export function isIgnoredName(name: string): boolean {
  return /^[._]|^~\$|^node_modules$/.test(name);
}

export function discover(path: string): ContentFiles {
  if (!existsSync(path)) {
    throw new UsageError(
      `There is no file or folder called "${path}".`,
      'Name your Markdown file or content folder, or run "quizmill init" to start one.',
    );
  }
  if (!statSync(path).isDirectory())
    return { root: dirname(path), paths: [basename(path)], passedOver: [] };

  // A folder written by `init` is as good a name for its content as the content folder itself.
  const isProject =
    !existsSync(join(path, SITE_FILE)) && existsSync(join(path, DEFAULT_CONTENT, SITE_FILE));
  const files: ContentFiles = {
    root: isProject ? join(path, DEFAULT_CONTENT) : path,
    paths: [],
    passedOver: [],
  };
  walk('', files, realPath(files.root));
  return files;
}

/** Unit 2 comes before unit 10, in any locale. */
function byName(one: string, other: string): number {
  const padded = (name: string): string =>
    name.normalize().replace(/\d+/g, (digits) => digits.padStart(16, '0'));
  return compareText(padded(one), padded(other)) || compareText(one, other);
}

function walk(folder: string, files: ContentFiles, realRoot: string): void {
  const entries = readdirSync(join(files.root, folder), { withFileTypes: true });
  for (const entry of entries.sort((a, b) => byName(a.name, b.name))) {
    if (isIgnoredName(entry.name)) continue;
    const path = folder + entry.name;
    const file = join(files.root, path);
    const isMarkdown = /\.(md|markdown)$/i.test(entry.name);
    if (entry.isDirectory()) {
      if (!existsSync(join(file, MANIFEST_PATH))) walk(`${path}/`, files, realRoot);
    } else if (entry.isSymbolicLink() && !isWithin(realRoot, realPath(file))) {
      if (isMarkdown || statSync(file, { throwIfNoEntry: false })?.isDirectory())
        files.passedOver.push({ path, reason: 'link' });
    } else if (isMarkdown) files.paths.push(path);
    else if (/\.md\.(txt|rtf|docx?)$/i.test(entry.name))
      files.passedOver.push({ path, reason: 'ending' });
  }
}
