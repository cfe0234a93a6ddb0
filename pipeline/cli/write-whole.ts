import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  mkdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { realPath } from '../folders.ts';

type Undo = (() => void)[];

/**
 * Writes all of the files or none, and makes the folders that they need. After a failure the older
 * files are as they were, and the error's `path` is the file that could not be written.
 */
export function writeWhole(files: ReadonlyMap<string, string | Uint8Array>): void {
  const undo: Undo = [];
  const retired: string[] = [];
  let current = '';
  try {
    const drafts = new Map<string, string>();
    for (const [path, data] of files) {
      const draft = writeDraft((current = path), data, undo);
      if (draft) drafts.set(path, draft);
    }
    for (const [path, draft] of drafts) {
      const target = realPath((current = path));
      if (drafts.size > 1 && existsSync(target)) {
        retired.push(`${draft}-old`);
        move(target, `${draft}-old`, undo);
      }
      move(draft, target, undo);
    }
  } catch (error) {
    for (const step of undo.reverse()) step();
    throw Object.assign(error as Error, { path: current });
  }
  for (const file of retired) rmSync(file);
}

/** Writes beside the file, where a rename can put it in place. A device or a pipe is written at once. */
function writeDraft(path: string, data: string | Uint8Array, undo: Undo): string | undefined {
  const older = statSync(path, { throwIfNoEntry: false });
  if (older && !older.isFile()) {
    writeFileSync(path, data);
    return undefined;
  }
  if (older) accessSync(path, constants.W_OK);
  const folder = dirname(realPath(path));
  makeFolder(folder, undo);
  const draft = join(folder, `.quizmill-${randomUUID()}`);
  undo.push(() => {
    if (existsSync(draft)) rmSync(draft);
  });
  // Some disks say that they are full only when the file is flushed.
  writeFileSync(draft, data, { flag: 'wx', flush: true });
  if (older && older.mode !== statSync(draft).mode) chmodSync(draft, older.mode);
  return draft;
}

function makeFolder(folder: string, undo: Undo): void {
  if (existsSync(folder)) return;
  makeFolder(dirname(folder), undo);
  mkdirSync(folder);
  undo.push(() => {
    rmdirSync(folder);
  });
}

function move(from: string, to: string, undo: Undo): void {
  renameSync(from, to);
  undo.push(() => {
    renameSync(to, from);
  });
}
