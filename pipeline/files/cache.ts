import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { deserialize, serialize } from 'node:v8';
import { filesUnder, PACKAGE_ROOT, packageFolder } from './folders.ts';

// Keeps slow results between builds. A cache that is missing, damaged or unwritable only costs time.

const MOST_BYTES = 300_000_000;
const DIGEST_LENGTH = 64;

function cacheFolder(): string {
  const { QUIZMILL_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return (
    QUIZMILL_CACHE ?? join(XDG_CACHE_HOME ?? LOCALAPPDATA ?? join(homedir(), '.cache'), 'quizmill')
  );
}

/** Names any number of texts, files' bytes and JSON values. */
export function digestOf(...parts: unknown[]): string {
  const hash = createHash('sha256');
  for (const part of parts) {
    const data = typeof part === 'string' || Buffer.isBuffer(part) ? part : JSON.stringify(part);
    hash.update(`${data.length}:`).update(data);
  }
  return hash.digest('hex');
}

let toolDigest: string | undefined;

/** Quizmill's own code and its packages, so that no result outlives the version that made it. */
function tool(): string {
  if (toolDigest) return toolDigest;
  const code = [
    fileURLToPath(new URL('..', import.meta.url)),
    join(PACKAGE_ROOT, 'src'),
    join(PACKAGE_ROOT, 'schemas'),
  ];
  const own = join(PACKAGE_ROOT, 'package.json');
  const { dependencies } = JSON.parse(readFileSync(own, 'utf8')) as { dependencies: object };
  const packages = Object.keys(dependencies).map(packageFolder);
  // npm's own list also has the packages that those depend on.
  const lists = new Set(packages.map((folder) => join(dirname(folder), '.package-lock.json')));
  const files = [
    ...code.flatMap((folder) => filesUnder(folder).map((path) => join(folder, path))),
    join(PACKAGE_ROOT, 'astro.config.mjs'),
    own,
    // It names the compiled scripts by their bytes.
    ...[join(PACKAGE_ROOT, 'lib/browser/compiled.json')].filter((file) => existsSync(file)),
    ...packages.map((folder) => join(folder, 'package.json')),
    ...[...lists].filter((file) => existsSync(file)),
  ];
  return (toolDigest = digestOf(process.version, ...files.map((file) => readFileSync(file))));
}

/** What the present round of work has used, and what the round before it did. */
let held: Map<string, unknown> | undefined;
let heldBefore: typeof held;

/** For a process that builds again and again: what one round uses stays in memory for the next. */
export function startCacheRound(): void {
  heldBefore = held;
  held = new Map();
}

/** One cached value, named by everything that it was made from. It is plain data, never changed. */
export class CacheEntry<T> {
  private readonly name: string;

  constructor(kind: string, inputs: unknown) {
    this.name = `${kind}-${digestOf(tool(), inputs).slice(0, 32)}.entry`;
  }

  read(): T | undefined {
    const value = (heldBefore?.get(this.name) as T | undefined) ?? this.load();
    held?.set(this.name, value);
    return value;
  }

  write(value: T): T {
    held?.set(this.name, value);
    try {
      const [folder, bytes] = [cacheFolder(), serialize(value)];
      const draft = join(folder, `${process.pid}-${this.name}`);
      mkdirSync(folder, { recursive: true });
      pruneOnce(folder);
      writeFileSync(draft, Buffer.concat([Buffer.from(digestOf(this.name, bytes)), bytes]));
      renameSync(draft, join(folder, this.name));
    } catch {
      // The next build makes it again.
    }
    return value;
  }

  /** A file starts with a digest of its name and the rest, which shows any damage. */
  private load(): T | undefined {
    try {
      const file = join(cacheFolder(), this.name);
      const whole = readFileSync(file);
      const bytes = whole.subarray(DIGEST_LENGTH);
      if (whole.toString('latin1', 0, DIGEST_LENGTH) !== digestOf(this.name, bytes))
        return undefined;
      utimesSync(file, new Date(), new Date());
      return deserialize(bytes) as T;
    } catch {
      return undefined;
    }
  }
}

let pruned = false;

/** Drops the entries that were used longest ago, and touches no other file. */
function pruneOnce(folder: string): void {
  if (pruned) return;
  pruned = true;
  const entries = readdirSync(folder)
    .filter((name) => /-[0-9a-f]{32}\.entry$/.test(name))
    .map((name) => ({ file: join(folder, name), stats: statSync(join(folder, name)) }))
    .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs);
  let bytes = 0;
  for (const { file, stats } of entries) {
    bytes += stats.size;
    if (bytes > MOST_BYTES) rmSync(file, { force: true });
  }
}
