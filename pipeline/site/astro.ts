import { spawn } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Outline } from '../../schemas/site.ts';
import { CacheEntry } from '../files/cache.ts';
import { filesUnder, PACKAGE_ROOT, packageFolder } from '../files/folders.ts';
import { leaving, uninterrupted } from '../files/interruption.ts';
import { withTemporaryFolder } from './scratch.ts';

/** The HTML of each page, by its path in the site. Its slots are not yet filled. */
export type Pages = ReadonlyMap<string, string>;

const ASTRO_PROCESS = join(PACKAGE_ROOT, 'lib/pipeline/site/astro-process.js');
const OUTLINE_FILE = 'outline.json';

/** Starts Astro in another process, unless the same outline has been rendered before. */
export async function renderPages(outline: Outline): Promise<Pages> {
  const entry = new CacheEntry<[path: string, text: string][]>('pages', outline);
  return new Map(entry.read() ?? entry.write([...(await runAstro(outline))]));
}

/** Astro writes into its project, so it gets an empty one and the installed package stays untouched. */
function runAstro(outline: Outline): Promise<Pages> {
  return withTemporaryFolder(async (project) => {
    mkdirSync(join(project, 'node_modules'));
    symlinkSync(packageFolder('astro'), join(project, 'node_modules/astro'), 'junction');
    writeFileSync(join(project, 'package.json'), '{"type":"module"}');
    // Not through a pipe, which would wait for this thread while it makes a large pool.
    writeFileSync(join(project, OUTLINE_FILE), JSON.stringify(outline));
    await runProcess(project);
    const output = join(project, 'dist');
    return new Map(
      filesUnder(output)
        .filter((path) => path.endsWith('.html'))
        .map((path) => [path, readFileSync(join(output, path), 'utf8')]),
    );
  });
}

function runProcess(cwd: string): Promise<void> {
  const env = {
    ...process.env,
    ASTRO_TELEMETRY_DISABLED: '1',
    NODE_ENV: 'production',
    NO_COLOR: '1',
  };
  const child = uninterrupted(() => {
    const started = spawn(process.execPath, [ASTRO_PROCESS, OUTLINE_FILE], {
      cwd,
      env,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    if (started.pid) started.once('exit', leaving({ pid: started.pid }));
    return started;
  });
  let log = '';
  child.stderr.on('data', (chunk: Buffer) => (log += chunk.toString()));
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (code) => {
      if (code === 0) resolve();
      else
        reject(
          new Error(
            `Astro could not render the pages. ${log.split(/^\s*(?:Stack trace:|at )/m)[0]?.trim() ?? ''}`,
          ),
        );
    });
  });
}
