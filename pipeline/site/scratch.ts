import { randomUUID } from 'node:crypto';
import { chmodSync, mkdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { leaving } from '../files/interruption.ts';

/** Makes `folder`, and removes it when the work ends, however it ends. */
export async function withScratch<T>(
  folder: string,
  work: (folder: string) => Promise<T>,
): Promise<T> {
  const forget = leaving({ scratch: folder });
  try {
    mkdirSync(folder, { recursive: true });
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    forget();
  }
}

/** The same in a new folder that only this user can open. */
export function withTemporaryFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  return withScratch(join(realpathSync(tmpdir()), `quizmill-${randomUUID()}`), (folder) => {
    chmodSync(folder, 0o700);
    return work(folder);
  });
}
