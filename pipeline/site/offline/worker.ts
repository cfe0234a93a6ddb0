import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import type { Kept, OfflinePlan } from '../../../schemas/offline.ts';
import { CacheEntry } from '../../files/cache.ts';
import { PACKAGE_ROOT } from '../../files/folders.ts';
import { bytesOf, type SiteFiles } from '../../media/publisher.ts';
import { markOf } from './page-mark.ts';

/** A larger site lets each player choose which topics to keep. */
export const KEPT_WHOLE_BYTES = 25_000_000;

const NAMED_BY_BYTES = /^(assets|media|pools)\//;
/** The editor is large, and only a teacher opens it. */
const ON_USE = /^assets\/desk/;

/** The text of the service worker. It is told which files each topic needs, and which the games do. */
export function workerFor(
  files: SiteFiles,
  hashes: Record<string, string>,
  byTopic: ReadonlyMap<string, string[]>,
  byGames: string[],
): string {
  const sizeOf = (paths: string[]): number =>
    paths.reduce((sum, path) => sum + bytesOf(files.get(path) ?? '').length, 0);
  const kept = (paths: string[]): Kept[] => paths.map((path) => [path, hashes[path] ?? '']);

  const all = Object.keys(hashes);
  const optional = sizeOf(all) > KEPT_WHOLE_BYTES ? [...byTopic] : [];
  const chosen = new Set(optional.flatMap(([, paths]) => paths));
  for (const path of byGames) chosen.delete(path);
  const plan: OfflinePlan = {
    pages: all
      .filter((path) => path.endsWith('.html') || path.endsWith('.webmanifest'))
      .map((url) => pageOf(url, files.get(url) as string, hashes[url] ?? '')),
    core: kept(
      all.filter((path) => NAMED_BY_BYTES.test(path) && !ON_USE.test(path) && !chosen.has(path)),
    ),
    onUse: kept(all.filter((path) => ON_USE.test(path))),
    optional: optional.map(([slug, paths]) => ({
      slug,
      bytes: sizeOf(paths),
      files: kept(paths),
    })),
  };
  return `const PLAN=${JSON.stringify(plan)};\n${workerCode()}`;
}

function pageOf(url: string, text: string, revision: string): OfflinePlan['pages'][number] {
  const mark = markOf(text);
  if (mark) return { url, revision, mark };
  return {
    url,
    revision,
    integrity: `sha256-${createHash('sha256').update(text).digest('base64')}`,
  };
}

function workerCode(): string {
  const entry = new CacheEntry<string>('worker', []);
  const bundle = (): string =>
    buildSync({
      entryPoints: [join(PACKAGE_ROOT, 'src/offline/main.ts')],
      bundle: true,
      minify: true,
      write: false,
      target: 'safari15',
      tsconfigRaw: {},
      define: { 'process.env.NODE_ENV': '"production"' },
    }).outputFiles[0]?.text ?? '';
  return entry.read() ?? entry.write(bundle());
}
