import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { discover } from '../../pipeline/content/discover.ts';
import { packageFolder } from '../../pipeline/files/folders.ts';
import { timeNode } from './processes.ts';
import { newFolder, type Bench } from './row.ts';

// The plain tools that Quizmill is measured against, each with its default settings.

export const ASTRO = join(packageFolder('astro'), 'astro.js');
const QUIZDOWN = 'quizdown@0.4.1';

const REMARK = `
import { readFileSync } from 'node:fs';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
const parser = unified().use(remarkParse).use(remarkGfm);
for (const file of process.argv.slice(1)) parser.parse(readFileSync(file, 'utf8'));`;

export function timeRemark(bench: Bench) {
  const files = discover(bench.content).paths.map((path) => join(bench.content, path));
  return timeNode(bench, ['--input-type=module', '--eval', REMARK, ...files]);
}

/** A new Astro project, with no settings, that has each bank as a page. */
export function astroProject(bench: Bench) {
  const folder = newFolder(bench);
  cpSync(bench.content, join(folder, 'src/pages'), { recursive: true });
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(packageFolder('astro'), join(folder, 'node_modules/astro'), 'junction');
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  return folder;
}

export function timeAstro(bench: Bench) {
  return timeNode(bench, [ASTRO, 'build'], { cwd: astroProject(bench) });
}

/** A page made as quizdown's README says, without its extensions for code and maths. */
export function quizdownSite(bench: Bench, bank: string) {
  const folder = newFolder(bench);
  execSync(`npm pack ${QUIZDOWN} --silent && tar -xzf ${QUIZDOWN.replace('@', '-')}.tgz`, {
    cwd: folder,
  });
  writeFileSync(
    join(folder, 'index.html'),
    `<!doctype html><html lang="en"><head><meta charset="utf-8"><link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width, initial-scale=1">
<script src="package/public/build/quizdown.js"></script><script>quizdown.init();</script></head>
<body><div class="quizdown">\n${bank.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</div></body></html>`,
  );
  return folder;
}
