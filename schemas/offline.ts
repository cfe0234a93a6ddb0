export const WORKER_PATH = 'sw.js';

/** A file's path, and the start of its SHA-256. */
export type Kept = [path: string, hash: string];

/** What the service worker is told, at the top of its own file. */
export interface OfflinePlan {
  /**
   * The files whose names do not change with their bytes. A host may add to a page, so that is
   * known by a mark in its text. Any other has its Subresource Integrity.
   */
  pages: { url: string; revision: string; mark?: string; integrity?: string }[];
  /** What every device keeps. */
  core: Kept[];
  /** Groups of files. Each is kept once one of its files has been used. */
  onUse: Kept[][];
  /** In a very large site, the topics that a player may choose to keep. */
  optional: { slug: string; bytes: number; files: Kept[] }[];
}

export type WorkerRequest =
  { name: 'status' } | { name: 'keep'; slug: string; keep: boolean } | { name: 'take-over' };

export interface WorkerStatus {
  /** False when the browser has thrown some of the site away, or a choice could not be fetched. */
  ready: boolean;
  optional: { slug: string; bytes: number; kept: boolean }[];
}
