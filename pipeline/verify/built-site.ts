import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Static, TSchema } from '@sinclair/typebox';
import { MANIFEST_PATH } from '../../schemas/paths.ts';
import { Manifest } from '../../schemas/site.ts';
import { FILE_START, type Diagnostic } from '../diagnostics/diagnostic.ts';
import { validatorFor } from '../diagnostics/schema.ts';
import { withSlashes } from '../files/folders.ts';

export type FileHashes = [path: string, hash: string | undefined][];

/** A built site as the verifier sees it: files on a disk, none of them trusted. */
export class BuiltSite {
  readonly diagnostics: Diagnostic[] = [];
  readonly manifest: Manifest | undefined;
  private readonly missing = new Set<string>();
  private used = new Set<string>();
  private readonly listed: Map<string, string>;

  constructor(private readonly folder: string) {
    this.manifest = this.readJson(MANIFEST_PATH, Manifest);
    this.listed = new Map(Object.entries(this.manifest?.files ?? {}));
  }

  get paths(): string[] {
    return [...this.listed.keys()];
  }

  fault(path: string, code: string, cause: string): void {
    const file = withSlashes(join(this.folder, path));
    const fix = 'Build the site again, and publish the whole folder unchanged.';
    this.diagnostics.push({ file, ...FILE_START, severity: 'error', code, cause, fix });
  }

  /** Checks that every listed file is there with the bytes it was built with. */
  checkHashes(): void {
    for (const [path, hash] of this.listed) {
      const bytes = this.read(path);
      if (bytes && !createHash('sha256').update(bytes).digest('hex').startsWith(hash)) {
        this.fault(path, 'changed-file', 'This file has changed since it was built.');
      }
    }
  }

  /** Also gives the hash of each file that the checks read or needed. */
  watch<T>(checks: () => T): [T, FileHashes] {
    this.used = new Set();
    const result = checks();
    return [result, [...this.used].map((path) => [path, this.listed.get(path)])];
  }

  lists(files: FileHashes): boolean {
    return files.every(([path, hash]) => hash !== undefined && this.listed.get(path) === hash);
  }

  /** Says whether a file that `from` needs is part of the site. */
  need(path: string, from: string): boolean {
    this.used.add(path);
    if (!this.listed.has(path))
      this.fault(from, 'missing-file', `It needs ${path}, which is not part of the site.`);
    return this.listed.has(path);
  }

  read(path: string): Buffer | undefined {
    this.used.add(path);
    try {
      if (!path.split(/[/\\]/).includes('..')) return readFileSync(join(this.folder, path));
    } catch {
      // Reported below.
    }
    if (!this.missing.has(path)) this.fault(path, 'missing-file', 'This file is missing.');
    this.missing.add(path);
    return undefined;
  }

  readJson<T extends TSchema>(path: string, schema: T): Static<T> | undefined {
    const text = this.read(path)?.toString();
    return text === undefined ? undefined : this.parse(text, schema, path);
  }

  parse<T extends TSchema>(text: string, schema: T, path: string): Static<T> | undefined {
    let data: unknown;
    try {
      data = JSON.parse(text);
    } catch {
      this.fault(path, 'schema', 'Its data is not valid JSON.');
      return undefined;
    }
    return this.hold(data, schema, path);
  }

  /** Gives the data back if it fits the schema. */
  hold<T extends TSchema>(data: unknown, schema: T, path: string): Static<T> | undefined {
    const validate = validatorFor(schema);
    if (validate(data)) return data;
    const { instancePath, params } = validate.errors?.[0] ?? { instancePath: '', params: {} };
    const { missingProperty, additionalProperty } = params as Record<string, string | undefined>;
    const field = missingProperty ?? additionalProperty;
    const trouble = missingProperty
      ? 'is missing'
      : additionalProperty
        ? 'is unknown'
        : 'has a value that is not allowed';
    this.fault(
      path,
      'schema',
      `Its data does not fit its schema: ${instancePath}${field ? `/${field}` : ''} ${trouble}.`,
    );
    return undefined;
  }
}
