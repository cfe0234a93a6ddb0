import type { Conversion, ImportRequest } from '../../../schemas/desk.ts';
import { readBank } from '../../bank/read-bank.ts';
import { decodeText } from '../../content/decode.ts';
import { Reporter, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { importFile } from '../../formats/import/import-file.ts';
import { QUIZDOWN_OPENING } from '../../formats/import/readers/quizdown.ts';
import { MEDIA_TYPES } from '../../formats/media-types.ts';
import { LIMITS } from '../../limits.ts';
import { problemOf } from './read-manuscript.ts';

/** A picture of this size, written out, still leaves room for the rest of its question. */
const INLINE_BYTES = LIMITS.questionCharacters * 0.65;

/** Opens a bank as it is, and turns any other file into banks. */
export function convertFile(file: ImportRequest): Conversion {
  const own = asBank(file);
  if (own && own.banks.some(({ questions }) => questions > 0)) return own;
  const { banks, media, diagnostics } = importFile(file);
  // A bank whose every question has a mistake is still the teacher's work.
  if (own && banks.length === 0) return own;
  return {
    banks: banks.map(({ name, markdown, questions }) => ({
      name,
      text: withPicturesInside(markdown, media),
      questions,
    })),
    problems: diagnostics.map(withoutFlags).map(problemOf),
  };
}

function asBank({ name, bytes }: ImportRequest): Conversion | undefined {
  if (!/\.(md|markdown)$/i.test(name) || bytes.length > LIMITS.fileBytes) return undefined;
  const report = new Reporter(name);
  const text = decodeText(bytes, report, { howToName: (example) => `choose ${example}` })?.replace(
    /\r\n?/g,
    '\n',
  );
  if (text === undefined || QUIZDOWN_OPENING.test(text) || /^<\??quiz[\s>?]/im.test(text))
    return undefined;
  const { bank } = readBank({ path: name, text, findMedia: () => ({ url: '' }) });
  return {
    banks: [{ name: name.replace(/\.\w+$/, ''), text, questions: bank.questions.length }],
    problems: report.diagnostics.map(problemOf),
  };
}

/** A draft is one text. A picture that does not fit stays a path, which the editor reports. */
function withPicturesInside(markdown: string, media: Map<string, Uint8Array>): string {
  return markdown.replace(/media\/[0-9a-f]{12}\.(png|jpe?g|gif|webp)/g, (path, ending: string) => {
    const bytes = media.get(path);
    return bytes && bytes.length <= INLINE_BYTES
      ? `data:${MEDIA_TYPES.get(ending) ?? ''};base64,${btoa(String.fromCharCode(...bytes))}`
      : path;
  });
}

function withoutFlags(diagnostic: Diagnostic): Diagnostic {
  const fix =
    'Use spreadsheet rows with a question in each, or an XLSX, CSV, GIFT, Aiken, Moodle XML or Markdown file.';
  return diagnostic.fix.includes('--from') ? { ...diagnostic, fix } : diagnostic;
}
