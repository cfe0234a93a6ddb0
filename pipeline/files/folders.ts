import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Whether `path` is `folder` or lies within it. Neither may hold a symbolic link. */
export function isWithin(folder: string, path: string): boolean {
  const steps = relative(folder, path);
  return steps !== '..' && !steps.startsWith(`..${sep}`) && !isAbsolute(steps);
}

/** Follows symbolic links as far as the path exists. */
export function realPath(path: string): string {
  const full = resolve(path);
  return existsSync(full) || dirname(full) === full
    ? realpathSync(full)
    : join(realPath(dirname(full)), basename(full));
}

export function withSlashes(path: string): string {
  return path.replaceAll(sep, '/');
}

/** Quizmill's own folder, whether this file runs as source or from `lib/`. */
export const PACKAGE_ROOT = fileURLToPath(
  new URL(import.meta.url.endsWith('.ts') ? '../..' : '../../..', import.meta.url),
);

/** Every file and link under a folder, with forward slashes, in a fixed order. */
export function filesUnder(root: string, folder = ''): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory() ? filesUnder(root, `${folder}${entry.name}/`) : [folder + entry.name],
    )
    .sort();
}

/** Where one of Quizmill's dependencies is installed. */
export function packageFolder(name: string): string {
  // Looked for by hand, since not every package exports its package.json.
  const places = createRequire(import.meta.url).resolve.paths(name) ?? [];
  const folder = places.map((place) => join(place, name)).find((each) => existsSync(each));
  if (!folder) throw new Error(`The package "${name}" is not installed.`);
  return realpathSync(folder);
}
