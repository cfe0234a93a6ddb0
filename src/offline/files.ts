import type { Kept } from '../../schemas/offline.ts';

/** Few enough to leave a slow connection room for the question that a player is waiting for. */
const AT_ONCE = 3;

/** The files that are named by their bytes. Two releases share them, so an update fetches only new ones. */
export class HashedFiles {
  constructor(
    private readonly cacheName: string,
    private readonly scope: string,
  ) {}

  async match(url: string): Promise<Response | undefined> {
    return (await caches.open(this.cacheName)).match(url, { ignoreVary: true });
  }

  async missing(files: Kept[]): Promise<Kept[]> {
    const held = new Set((await (await caches.open(this.cacheName)).keys()).map(({ url }) => url));
    return files.filter(([path]) => !held.has(this.urlOf(path)));
  }

  /** The groups that this device has used, in this release or under an earlier one's hash. */
  async used(groups: Kept[][]): Promise<Kept[]> {
    const nameOf = (url: string): string => url.replace(/\.[\w-]+\.js$/, '');
    const held = await (await caches.open(this.cacheName)).keys();
    const names = new Set(held.map(({ url }) => nameOf(url)));
    return groups
      .filter((files) => files.some(([path]) => names.has(nameOf(this.urlOf(path)))))
      .flat();
  }

  /** Fails if any file does. What has come stays, so the next try goes on from there. */
  async fetchAll(files: Kept[]): Promise<void> {
    const queue = [...new Map(await this.missing(files))];
    const work = async (): Promise<void> => {
      for (let file = queue.shift(); file; file = queue.shift()) await this.fetchOne(file);
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
  }

  /** A school's sign-in page answers any address with 200, so the bytes are checked. */
  async fetchOne([path, hash]: Kept): Promise<void> {
    const response = await fetch(this.urlOf(path), { priority: 'low' });
    const digest = new Uint8Array(
      await crypto.subtle.digest('SHA-256', await response.clone().arrayBuffer()),
    );
    if (
      !Array.from(digest, (byte) => byte.toString(16).padStart(2, '0'))
        .join('')
        .startsWith(hash)
    )
      throw new Error(`${path} is not what the site lists.`);
    await (await caches.open(this.cacheName)).put(this.urlOf(path), response);
  }

  async keepOnly(files: Kept[]): Promise<void> {
    const wanted = new Set(files.map(([path]) => this.urlOf(path)));
    const cache = await caches.open(this.cacheName);
    for (const { url } of await cache.keys()) if (!wanted.has(url)) await cache.delete(url);
  }

  async remove(files: Kept[]): Promise<void> {
    const cache = await caches.open(this.cacheName);
    for (const [path] of files) await cache.delete(this.urlOf(path));
  }

  urlOf(path: string): string {
    return new URL(path, this.scope).href;
  }
}
