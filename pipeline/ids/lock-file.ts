import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { LOCK_FILE } from '../../schemas/lock.ts';
import { withSlashes } from '../files/folders.ts';
import { Lock } from './lock.ts';

/** A content folder's lock, and where it is kept. */
export interface LockFile {
  path: string;
  lock: Lock;
  /** A file of the content folder, as the lock names it. */
  nameOf: (path: string) => string;
  holds: (name: string) => boolean;
}

/** One bank or subfolder of a site has the ids that it has in the site, so it shares the site's lock. */
export function openLock(root: string, paths: readonly string[]): LockFile {
  const own = lockIn(root, root);
  for (let folder = resolve(root); !existsSync(own.path) && folder !== dirname(folder);) {
    const above = lockIn((folder = dirname(folder)), root);
    const listed = new Set([...above.lock.topics.values()].map(({ file }) => file));
    if (paths.some((path) => listed.has(above.nameOf(path)))) return above;
  }
  return own;
}

function lockIn(folder: string, root: string): LockFile {
  const path = join(folder, LOCK_FILE);
  return {
    path,
    lock: new Lock(savedText(path)),
    nameOf: (file) => withSlashes(relative(folder, join(root, file))).normalize(),
    holds: (name) => existsSync(join(folder, name)),
  };
}

/** A lock that cannot be read is as good as none. */
export function savedText(path: string): string {
  try {
    return lstatSync(path).isFile() ? readFileSync(path, 'utf8') : '';
  } catch {
    return '';
  }
}
