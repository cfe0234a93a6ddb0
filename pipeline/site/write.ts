import { linkSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { bytesOf, type SiteFiles } from '../media/publisher.ts';

/** A file that `previous` holds unchanged is linked, since freeing its old copy is slow on many disks. */
export function writeSite(files: SiteFiles, folder: string, previous?: string): void {
  for (const parent of new Set([...files.keys()].map(dirname)))
    mkdirSync(join(folder, parent), { recursive: true });
  for (const [path, file] of files) {
    const target = join(folder, path);
    // Not a file copy, which would carry over a read-only or private mode.
    const bytes = bytesOf(file);
    if (!previous || !linkIfEqual(join(previous, path), target, bytes))
      writeFileSync(target, bytes);
  }
}

function linkIfEqual(old: string, target: string, bytes: Uint8Array): boolean {
  try {
    const stats = lstatSync(old, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size !== bytes.length || !readFileSync(old).equals(bytes))
      return false;
    linkSync(old, target);
    return true;
  } catch {
    // Not every file system has hard links.
    return false;
  }
}
