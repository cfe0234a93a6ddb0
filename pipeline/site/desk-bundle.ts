import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Format, type Plugin } from 'esbuild';
import type { DeskScripts } from '../../schemas/desk.ts';
import { PACKAGE_ROOT } from '../files/folders.ts';
import { fileHash } from '../files/hash.ts';

// These scripts are large and share nothing with the pages. esbuild takes a second over them, and
// finds their packages where Quizmill is installed.

/** This file runs as source or from `lib/`, and so do its neighbours. */
function neighbour(name: string): string {
  return fileURLToPath(new URL(`../desk/${name}${extname(import.meta.url)}`, import.meta.url));
}

const ENTRIES: [name: keyof DeskScripts, entry: string, format: Format][] = [
  ['reader', neighbour('reader-worker'), 'iife'],
  ['importer', neighbour('importer-worker'), 'iife'],
  ['editor', join(PACKAGE_ROOT, 'src/classroom/desk/editor/editor.ts'), 'esm'],
  ['qr', join(PACKAGE_ROOT, 'src/classroom/desk/share/qr.ts'), 'esm'],
];

const withoutAjv: Plugin = {
  name: 'without-ajv',
  setup: (bundler) =>
    bundler.onResolve({ filter: /\/diagnostics\/schema\.[jt]s$/ }, () => ({
      path: neighbour('schema'),
    })),
};

/** Quizmill brings its own engine. One of gray-matter's runs code, and a browser has no Buffer. */
const portableGrayMatter: Plugin = {
  name: 'portable-gray-matter',
  setup: (bundler) => {
    bundler.onLoad({ filter: /gray-matter[\\/]lib[\\/]engines\.js$/ }, () => ({
      contents: 'module.exports = {};',
    }));
    bundler.onLoad({ filter: /gray-matter[\\/]lib[\\/]utils\.js$/ }, ({ path }) => ({
      contents: `const Buffer = { from: String };\n${readFileSync(path, 'utf8')}`,
    }));
  },
};

export async function bundleDesk(): Promise<{ paths: DeskScripts; files: Map<string, string> }> {
  const paths: Partial<DeskScripts> = {};
  const files = new Map<string, string>();
  for (const [name, entry, format] of ENTRIES) {
    const { outputFiles } = await build({
      entryPoints: [entry],
      bundle: true,
      minify: true,
      write: false,
      format,
      target: 'es2022',
      // A worker has no document, which some packages' browser builds use.
      conditions: ['worker'],
      tsconfigRaw: {},
      plugins: [withoutAjv, portableGrayMatter],
      logLevel: 'silent',
    });
    const text = outputFiles.map((file) => file.text).join('');
    // The service worker leaves "assets/desk…" alone until it is asked for.
    paths[name] = `assets/desk-${name}.${fileHash(text)}.js`;
    files.set(paths[name], text);
  }
  return { paths: paths as DeskScripts, files };
}
