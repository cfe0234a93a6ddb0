import { cpSync, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { run } from '../../pipeline/cli/run.ts';
import { loadContent } from '../../pipeline/content/load.ts';
import { fileHash } from '../../pipeline/files/hash.ts';
import { folderWith, ROOT, SCRATCH } from './folders.ts';

/** Calls the command line in this process. */
export async function quizmill(args: string[], env: Record<string, string> = {}) {
  const said = { stdout: '', stderr: '' };
  const stream = (name: keyof typeof said) => ({ write: (text: string) => (said[name] += text) });
  const code = await run(args, {
    stdout: stream('stdout'),
    stderr: stream('stderr'),
    env,
    now: () => 0,
  });
  return { code, ...said };
}

export function contentOf(files: Record<string, string | Uint8Array>) {
  return loadContent(folderWith(files));
}

/** Each diagnostic as "file:line code". */
export function problemsOf(files: Record<string, string | Uint8Array>) {
  const { root, diagnostics } = contentOf(files);
  return diagnostics.map(
    ({ file, line, code }) => `${file.slice(root.length + 1)}:${line} ${code}`,
  );
}

export async function build(content: string, out = join(folderWith(), 'site'), ...flags: string[]) {
  // A build writes its lock beside the content, and the checkout must stay as it is.
  const own =
    content.startsWith(ROOT) && statSync(content).isDirectory() ? copyOf(content) : content;
  const { code, stderr } = await quizmill(['build', own, '--out', out, ...flags]);
  if (code !== 0) throw new Error(stderr);
  return out;
}

/** Builds a content folder once in a run, however many test files ask. Leave the result as it is. */
export async function builtSite(content = join(ROOT, 'content')) {
  const folder = join(SCRATCH, `site-${fileHash(content)}`);
  const [site, done] = [join(folder, 'site'), join(folder, 'done')];
  if (mkdirSync(folder, { recursive: true })) {
    try {
      await build(content, site);
    } finally {
      writeFileSync(done, '');
    }
  }
  while (!existsSync(done)) await pause(100);
  if (!existsSync(site)) throw new Error(`${content} did not build.`);
  return site;
}

export function copyOf(folder: string) {
  const copy = join(folderWith(), 'copy');
  cpSync(folder, copy, { recursive: true });
  return copy;
}
