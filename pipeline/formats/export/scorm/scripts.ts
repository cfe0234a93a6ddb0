import { join } from 'node:path';
import { buildSync } from 'esbuild';
import type { LmsPlan } from '../../../../schemas/lms.ts';
import { PACKAGE_ROOT } from '../../../files/folders.ts';

const ENTRIES = ['launch.ts', 'launch.css', 'page.ts', 'page.css'];

/** The scripts and styles that a package adds to the site, by their paths in it. */
export function lmsFiles(plan: LmsPlan): [path: string, text: string][] {
  return ENTRIES.map((name) => [
    `scorm/${name.replace(/\.ts$/, '.js')}`,
    buildSync({
      entryPoints: [join(PACKAGE_ROOT, 'src/classroom/lms', name)],
      bundle: true,
      minify: true,
      write: false,
      target: 'safari15',
      tsconfigRaw: {},
      define: { PLAN: JSON.stringify(plan) },
    }).outputFiles[0]?.text ?? '',
  ]);
}
