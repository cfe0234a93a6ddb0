import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { build, type AstroUserConfig } from 'astro';
import type { Outline } from '../../schemas/site.ts';
import { PACKAGE_ROOT } from '../files/folders.ts';
import { quizmillPages } from './integration.ts';

// Renders the outline on standard input, with the present folder as an empty Astro project.

const { default: settings } = (await import(
  pathToFileURL(join(PACKAGE_ROOT, 'astro.config.mjs')).href
)) as { default: AstroUserConfig };

try {
  const outline = (await json(process.stdin)) as Outline;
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
