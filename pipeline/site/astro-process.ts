import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type AstroUserConfig } from 'astro';
import type { Outline } from '../../schemas/site.ts';
import { PACKAGE_ROOT } from '../files/folders.ts';
import { quizmillPages } from './integration.ts';

// Renders the outline in the named file, with the present folder as an empty Astro project.

const { default: settings } = (await import(
  pathToFileURL(join(PACKAGE_ROOT, 'astro.config.mjs')).href
)) as { default: AstroUserConfig };

try {
  const outline = JSON.parse(readFileSync(process.argv[2] ?? '', 'utf8')) as Outline;
  await build({
    ...settings,
    configFile: false,
    logLevel: 'silent',
    integrations: [quizmillPages(outline)],
  });
} catch (error) {
  process.stderr.write((error as Error).message);
  process.exitCode = 1;
}
