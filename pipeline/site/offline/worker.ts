import { createHash } from 'node:crypto';
import { WORKER_PATH, type Kept, type OfflinePlan } from '../../../schemas/offline.ts';
import { bytesOf, type SiteFiles } from '../../media/publisher.ts';
import { readCompiled, withPlan } from '../compiled.ts';
import type { FilledPage } from '../slots.ts';

/** A larger site lets each player choose which topics to keep. */
export const KEPT_WHOLE_BYTES = 25_000_000;

const NAMED_BY_BYTES = /^(assets|media|pools)\//;

interface Site {
  files: SiteFiles;
  hashes: Record<string, string>;
  pages: ReadonlyMap<string, FilledPage>;
  /** The files that each topic needs, and those that the games do. */
  byTopic: ReadonlyMap<string, string[]>;
  byGames: string[];
}

/** The text of the service worker. */
export function workerFor({ files, hashes, pages, byTopic, byGames }: Site): string {
  const sizeOf = (paths: string[]): number =>
    paths.reduce((sum, path) => sum + bytesOf(files.get(path) ?? '').length, 0);
  const kept = (paths: string[]): Kept[] => paths.map((path) => [path, hashes[path] ?? '']);

  const all = Object.keys(hashes);
  const optional = sizeOf(all) > KEPT_WHOLE_BYTES ? [...byTopic] : [];
  const chosen = new Set(optional.flatMap(([, paths]) => paths));
  for (const path of byGames) chosen.delete(path);
  // These are large. Only a teacher opens the desk, and only some pupils receive a quiz.
  const { deskOnly, workers } = readCompiled();
  const onUse = [deskOnly, [workers.reader]].map((paths) => paths.filter((path) => path in hashes));
  const notCore = new Set([...chosen, ...onUse.flat()]);
  const plan: OfflinePlan = {
    pages: all
      .filter((path) => path.endsWith('.html') || path.endsWith('.webmanifest'))
      .map((url) => {
        const [revision, mark] = [hashes[url] ?? '', pages.get(url)?.mark];
        return mark
          ? { url, revision, mark }
          : { url, revision, integrity: integrityOf(files.get(url) as string) };
      }),
    core: kept(all.filter((path) => NAMED_BY_BYTES.test(path) && !notCore.has(path))),
    onUse: onUse.map(kept),
    optional: optional.map(([slug, paths]) => ({
      slug,
      bytes: sizeOf(paths),
      files: kept(paths),
    })),
  };
  return withPlan(WORKER_PATH, plan);
}

function integrityOf(text: string): string {
  return `sha256-${createHash('sha256').update(text).digest('base64')}`;
}
