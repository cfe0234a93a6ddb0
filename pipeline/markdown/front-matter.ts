import type { Static, TObject } from '@sinclair/typebox';
import matter from 'gray-matter';
import { isMap, isPair, isScalar, LineCounter, parseDocument, visit, type Document } from 'yaml';
import { FILE_START, quoted, type Place, type Reporter } from '../diagnostics/diagnostic.ts';
import { LIMITS, withCommas } from '../diagnostics/limits.ts';
import { OPENING, textWithoutComments } from './comments.ts';
import { isBlank, type Line } from './lines.ts';
import { Settings } from './settings.ts';

export interface FrontMatter<T> {
  /** The valid settings. The others have been reported. */
  data: Partial<T>;
  /** All the settings, if nothing is wrong with them or missing. */
  whole: T | undefined;
  /** Where a value stands, such as `placeOf('stories', 2)`; or else where its parent does. */
  placeOf: (...path: (string | number)[]) => Place;
  body: Line[];
}

export function readFrontMatter<T extends TObject>(
  lines: Line[],
  schema: T,
  report: Reporter,
): FrontMatter<Static<T>> {
  const errorsBefore = report.errorCount;
  const { block, body } = cutBlock(lines, report);
  const settings = parseBlock(block, report);
  const data = (report.errorCount === errorsBefore ? settings.heldTo(schema) : {}) as Partial<
    Static<T>
  >;
  return {
    data,
    whole: report.errorCount === errorsBefore ? data : undefined,
    placeOf: (...path) => settings.placeOf(path),
    body,
  };
}

/** Finds the lines between the two `---`. */
function cutBlock(lines: Line[], report: Reporter): { block: Line[]; body: Line[] } {
  const start = lines.findIndex((line) => !isBlank(line));
  const opening = lines[start];
  const language = /^---\s*([a-z]*)$/i.exec(opening?.text.trimEnd() ?? '')?.[1];
  if (!opening || language === undefined) return { block: [], body: lines };

  const end = lines.findIndex((line, index) => index > start && line.text.trimEnd() === '---');
  const block = lines.slice(start + 1, end < 0 ? undefined : end);
  const body = lines.slice(end < 0 ? start + 1 : end + 1);
  const refuse = (cause: string, fix: string): { block: Line[]; body: Line[] } => {
    report.error(opening, { code: 'front-matter', cause, fix });
    return { block: [], body };
  };
  if (!/^(ya?ml)?$/i.test(language)) {
    return refuse(
      `Front matter in ${quoted(language)} is neither read nor run.`,
      'Start with a plain "---" line and write settings as "title: My quiz".',
    );
  }
  // A rule above the first heading only looks like front matter.
  const first = block.find((line) => !isBlank(line));
  if (first?.text.startsWith('#') && !block.some((line) => /^[a-z]+:/.test(line.text))) {
    return { block: [], body: lines };
  }
  if (end < 0 || block.some((line) => /^\s*- \[[ xX]\] |^##+ .*(\?|\[\[)/.test(line.text))) {
    refuse('The front matter is never closed.', 'Put a "---" line after the last setting.');
    return { block: [], body: lines.slice(start + 1) };
  }
  if (block.reduce((sum, line) => sum + line.text.length, 0) > LIMITS.frontMatterCharacters) {
    return refuse(
      `The front matter is longer than ${withCommas(LIMITS.frontMatterCharacters)} characters.`,
      'Keep only settings between the two "---" lines.',
    );
  }
  return { block, body };
}

function parseBlock(block: Line[], report: Reporter): Settings {
  const firstLine = block[0]?.line ?? 1;
  let settings = new Settings(parseDocument(''), () => FILE_START, report);

  // The failsafe schema reads every value as text and can construct nothing.
  const engine = (source: string): object => {
    const lineCounter = new LineCounter();
    const yaml = parseDocument(source.replace(/^\n/, ''), { schema: 'failsafe', lineCounter });
    const placeAt = (offset = 0): Place => {
      const { line, col } = lineCounter.linePos(offset);
      return { line: Math.max(1, line) + firstLine - 1, column: Math.max(1, col) };
    };
    if (source.includes(OPENING)) hideComments(yaml);
    const [fault] = [...yaml.errors, ...yaml.warnings];
    if (!fault && isMap(yaml.contents)) settings = new Settings(yaml, placeAt, report);
    else {
      const unread = fault
        ? 'The front matter cannot be read from here on.'
        : 'The front matter holds no settings.';
      report.error(placeAt(fault?.pos[0]), {
        code: 'front-matter',
        cause: fault?.code === 'DUPLICATE_KEY' ? 'This setting is given twice.' : unread,
        fix: 'Write each setting once, on its own line, as key: value. Put quotes around a value that starts with a sign or holds a colon.',
      });
    }
    return {};
  };
  const source = block.map(({ text }) => asMeant(text)).join('\n');
  matter(`---\n${source}\n---\n`, { engines: { yaml: engine } });
  return settings;
}

/** A table's ids are made from its prompts as they are written. Their comments go when they are filled. */
function hideComments(yaml: Document): void {
  visit(yaml, {
    Scalar(role, scalar, path) {
      const parent = path.at(-1);
      const isPrompt =
        isPair(parent) && isScalar(parent.key) && /^ask$/i.test(String(parent.key.value));
      if (role !== 'key' && !isPrompt) scalar.value = textWithoutComments(String(scalar.value));
    },
  });
}

/** YAML would refuse "Fractions: part 1", cut "Quiz #1" short, and want a space after the colon. */
function asMeant(text: string): string {
  const spaced = text
    .replace(/^\s+/, (indent) => indent.replaceAll('\t', '  '))
    .replace(/^(\w+):(?=\S)/, '$1: ');
  // A value that opens with a placeholder would be taken for a mapping.
  const [, lead, template] = /^(\s*(?:- |(?:- )?[\w-]+: )\s*)(\{\{.*)$/.exec(spaced) ?? [];
  if (lead && template) return lead + JSON.stringify(template.trim());
  const [, key, value] = /^((?:title|description)\s*:\s+)([^\s"'|>[{].*)$/i.exec(spaced) ?? [];
  if (!key || !value || !/:(\s|$)|(^|\s)#\S|<!--/.test(value)) return spaced;
  // Quoted, the value would keep a comment: a "#" with a space on each side.
  return (
    key +
    JSON.stringify(
      textWithoutComments(value)
        .replace(/\s#\s.*/, '')
        .trim(),
    )
  );
}
