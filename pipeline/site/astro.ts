import { spawn } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import type { Outline } from '../../schemas/site.ts';
import { CacheEntry } from '../files/cache.ts';
import { filesUnder, PACKAGE_ROOT, packageFolder } from '../files/folders.ts';
import { leaving, uninterrupted } from '../files/interruption.ts';
import { withTemporaryFolder } from './scratch.ts';

/** Pages, scripts and styles, by their path in the site. */
export type Pages = ReadonlyMap<string, string>;

const COPIED = ['astro.config.mjs', 'schemas', 'src'];
const LINKED = ['astro', 'fflate', 'preact', 'terser', 'ts-fsrs'];
/** These stand on other pages than the desk's own, and Astro builds a script even if it is unused. */
const DESK_COMPONENTS = ['src/play/assignments/InGame.astro', 'src/play/assignments/OnHome.astro'];

/** Starts Astro in another process, unless the same outline has been rendered before. */
export async function renderPages(outline: Outline): Promise<Pages> {
  const entry = new CacheEntry<[path: string, text: string][]>('pages', outline);
  return new Map(entry.read() ?? entry.write([...(await runAstro(outline))]));
}

/** Astro writes beside its sources, so it gets a copy and the installed package stays untouched. */
function runAstro(outline: Outline): Promise<Pages> {
  return withTemporaryFolder(async (folder) => {
    for (const name of COPIED)
      cpSync(join(PACKAGE_ROOT, name), join(folder, name), { recursive: true });
    mkdirSync(join(folder, 'node_modules'));
    for (const name of LINKED)
      symlinkSync(packageFolder(name), join(folder, 'node_modules', name), 'junction');
    writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
    writeFileSync(join(folder, 'tsconfig.json'), '{}');
    writeFileSync(join(folder, 'outline.json'), JSON.stringify(outline));
    removeUnusedPages(join(folder, 'src', 'pages'), outline);
    const deskScripts = await prepareDesk(folder, outline);

    // The run is too short to repay V8's optimiser: without it, it is as quick on a quarter less CPU.
    await runNode(['--no-opt', join(packageFolder('astro'), 'astro.js'), 'build'], folder);
    const output = join(folder, 'dist');
    const paths = filesUnder(output).filter(
      (path) => path.endsWith('.html') || path.startsWith('assets/'),
    );
    const pages = paths.map((path) => [path, readFileSync(join(output, path), 'utf8')] as const);
    return new Map([...pages, ...deskScripts]);
  });
}

/** Gives the desk's own scripts, and tells its pages where they will stand. */
async function prepareDesk(folder: string, { games }: Outline): Promise<Pages> {
  if (!games.includes('desk')) {
    for (const path of DESK_COMPONENTS) writeFileSync(join(folder, path), '');
    return new Map();
  }
  const { paths, files } = await (await import('./desk-bundle.ts')).bundleDesk();
  writeFileSync(join(folder, 'desk-scripts.json'), JSON.stringify(paths));
  return files;
}

/** Each game's page has a folder of its own. Without the page, its script is not built either. */
function removeUnusedPages(pages: string, { games }: Outline): void {
  for (const entry of readdirSync(pages, { withFileTypes: true })) {
    if (entry.isDirectory() && ![...games, 'practice'].includes(entry.name))
      rmSync(join(pages, entry.name), { recursive: true });
  }
}

function runNode(args: string[], cwd: string): Promise<void> {
  const env = {
    ...process.env,
    ASTRO_TELEMETRY_DISABLED: '1',
    NODE_ENV: 'production',
    NO_COLOR: '1',
  };
  const child = uninterrupted(() => {
    const started = spawn(process.execPath, args, {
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
