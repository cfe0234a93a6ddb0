import { mkdtempSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives the run one scratch folder, where test files share the sites that they build. */
export default function setup() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'quizmill-tests-')));
  process.env.QUIZMILL_TEST_FOLDER = folder;
  process.env.QUIZMILL_CACHE = join(folder, 'cache');
  // Vitest is still stopping its last workers, and would time them out if this blocked its thread.
  return () => rm(folder, { recursive: true, force: true });
}
