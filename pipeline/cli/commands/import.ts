import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
  existsSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { slugOf } from '../../bank/identity.ts';
import { isEncoding } from '../../content/decode.ts';
import { SITE_FILE } from '../../content/discover.ts';
import { isError } from '../../diagnostics/diagnostic.ts';
import { isWithin, realPath } from '../../folders.ts';
import { importFile, type Imported } from '../../formats/import/import-file.ts';
import { IMPORT_LIMITS } from '../../formats/import/limits.ts';
import type { ReadBeside } from '../../formats/import/media.ts';
import type { ImportedBank } from '../../formats/import/write-banks.ts';
import type { ImportFormat } from '../../formats/names.ts';
import { LIMITS } from '../../limits.ts';
import { UsageError } from '../../usage-error.ts';
import { EXIT, type ExitCode } from '../exit-codes.ts';
import { counted, type Terminal } from '../terminal.ts';

export interface ImportOptions {
  out: string;
  from?: ImportFormat;
  encoding?: string;
}

export function importFiles(
  files: string[],
  { out, from, encoding }: ImportOptions,
  terminal: Terminal,
): ExitCode {
  for (const file of files) {
    if (!statSync(file, { throwIfNoEntry: false })?.isFile())
      throw new UsageError(
        `There is no file called "${file}".`,
        'Name each file to import, not its folder.',
      );
  }
  if (encoding !== undefined && !isEncoding(encoding))
    throw new UsageError(
      `There is no encoding called "${encoding}".`,
      'Use a name such as windows-1252, windows-1250, windows-1251, macintosh or shift_jis.',
    );
  let isFaulty = false;
  for (const file of files) {
    // Of a file past the limit, the importer needs only the size.
    const bytes =
      statSync(file).size > IMPORT_LIMITS.fileBytes
        ? new Uint8Array(IMPORT_LIMITS.fileBytes + 1)
        : readFileSync(file);
    const imported = importFile({
      name: file,
      bytes,
      format: from,
      encoding,
      readBeside: readerBeside(file),
    });
    const { format, banks, leftOut, diagnostics } = imported;
    terminal.report(diagnostics, 'stderr');
    const count = banks.reduce((sum, { questions }) => sum + questions, 0);
    terminal.say(
      `Imported ${counted(count, 'question')} from "${file}"${format ? ` (${format})` : ''}${leftOut > 0 ? `, and left out ${leftOut}` : ''}.`,
    );
    save(imported, out, terminal);
    isFaulty ||= diagnostics.some(isError);
  }
  return isFaulty ? EXIT.faulty : EXIT.fine;
}

/** Not even a symbolic link leads out of the imported file's folder. */
function readerBeside(file: string): ReadBeside {
  const folder = realPath(dirname(file));
  return (path) => {
    try {
      const target = realPath(join(folder, path));
      const stats = statSync(target);
      return isWithin(folder, target) && stats.isFile() && stats.size <= LIMITS.mediaBytes
        ? readFileSync(target)
        : undefined;
    } catch {
      return undefined;
    }
  };
}

function save({ banks, media }: Imported, out: string, terminal: Terminal): void {
  if (banks.length === 0) return;
  mkdirSync(out, { recursive: true });
  for (const [path, bytes] of media) {
    const target = join(out, path);
    mkdirSync(dirname(target), { recursive: true });
    // It is named by its bytes, so a file of that name is the same picture.
    if (!existsSync(target)) writeFileSync(target, bytes, { flag: 'wx' });
  }
  const names = [SITE_FILE, ...readdirSync(out)].filter((name) => /\.(md|markdown)$/i.test(name));
  const taken = new Set(names.map((name) => slugOf(name.replace(/\.\w+$/, ''))));
  for (const bank of banks) terminal.say(saveBank(bank, out, taken));
}

/** Takes the first name that no other bank has. A bank that is there already is not written twice. */
function saveBank(
  { name, markdown, questions }: ImportedBank,
  out: string,
  taken: Set<string>,
): string {
  for (let number = 1; ; number += 1) {
    const slug =
      number === 1 ? name : slugOf(`${Array.from(name).slice(0, 50).join('')}-${number}`);
    const target = join(out, `${slug}.md`);
    if (!taken.has(slug)) {
      writeFileSync(target, markdown, { flag: 'wx' });
      taken.add(slug);
      return `  wrote  ${target} (${counted(questions, 'question')}${number > 1 ? `; the name "${name}" was taken` : ''})`;
    }
    if (
      lstatSync(target, { throwIfNoEntry: false })?.isFile() &&
      readFileSync(target, 'utf8') === markdown
    )
      return `  kept   ${target} (it was there already)`;
  }
}
