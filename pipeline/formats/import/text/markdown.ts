import { boxOf } from '../../../markdown/line-roles.ts';
import { indentOf } from '../../../markdown/lines.ts';
import type { Markdown } from '../imported.ts';
import { maths, refuseLong } from './escape.ts';
import { dedented, Fences } from './fenced.ts';
import { fromHtml, type Surroundings } from './html.ts';

const INLINE = new RegExp(
  [
    String.raw`(?<ticks>\x60+)[^\x60].{0,2000}?\k<ticks>`,
    String.raw`\\\((?<round>.{1,2000}?)\\\)`,
    String.raw`\\.`,
    String.raw`\$[^\s$][^$]{0,500}\$(?!\w)`,
    String.raw`!\[(?<alt>[^\]]{0,500})\]\(\s*<?(?<url>(?:[^()<>"]|\([^()]*\))+?)>?(?:\s+"[^"]*")?\s*\)(?:\{[^{}]*\})?`,
    String.raw`\[(?<label>[^[\]]+)\]\((?:[^():]*\.mdx?|[./#][^():]*)(?:#[^()]*)?\)`,
    String.raw`(?<html><img\s[^<>]*src=[^<>]*>|<(?<tag>b|i|em|strong|code|a|span|u)(?:\s[^<>]*)?>.{1,2000}?<\/\k<tag>>)`,
    String.raw`(?<brackets>\[\[)`,
  ].join('|'),
  'g',
);
const ADMONITION = /^(?:!!!|\?\?\?\+?|:::)\s*(\w*)(?:\s+"(.*)"|\[(.*)\])?\s*$/;

/** Passes on another tool's Markdown, changing only what a bank would read in another way. */
export function fromMarkdown(
  source: string,
  around: Surroundings,
  { gaps = false } = {},
): Markdown {
  refuseLong(source);
  const fences = new Fences();
  let inFormula = false;
  const lines = withoutAdmonitions(dedented(source.split('\n'))).map((line) => {
    const continuesCode = fences.open !== undefined;
    // Of what other tools write after a fence, a bank needs only the language.
    if (fences.holds(line))
      return continuesCode ? line : line.replace(/([`~]{3}) *\{?\.?([\w+#-]*)[^`~]*$/, '$1$2');
    const isFormula = inFormula || line.trim() === '$$';
    if (line.trim() === '$$') inFormula = !inFormula;
    return isFormula ? line : guarded(inline(line.replace(/(?<! ) $/, ''), around, gaps));
  });
  return lines.join('\n').trim();
}

function withoutAdmonitions(lines: string[]): string[] {
  const fences = new Fences();
  let inside = false;
  return lines.map((line) => {
    inside &&= line.trim() === '' || indentOf(line) >= 4;
    const text = inside ? line.slice(4) : line;
    const admonition = fences.holds(text) ? null : ADMONITION.exec(text);
    if (!admonition) return text;
    inside = true;
    const title = admonition[2] ?? admonition[3];
    return title ? `**${title}**\n` : '';
  });
}

function inline(line: string, around: Surroundings, gaps: boolean): Markdown {
  return line.replace(INLINE, (whole, ...rest: unknown[]) => {
    const { round, alt, url, label, html, brackets } = rest.at(-1) as Record<
      string,
      string | undefined
    >;
    if (round !== undefined) return maths(round);
    if (url !== undefined) return around.media(url.trim(), alt ?? '');
    if (html !== undefined) return fromHtml(html, around);
    if (brackets !== undefined && !gaps) return '\\[\\[';
    return label ?? whole;
  });
}

function guarded(line: Markdown): Markdown {
  const heading = /^ {0,3}#{1,6}\s+(\S.*)/.exec(line)?.[1];
  if (heading !== undefined) return `**${heading.trim()}**\n`;
  if (boxOf(line)) return line.replace('[', '\\[');
  if (/^\s*-{3,}\s*$/.test(line)) return '***';
  return line.replace(/^ {0,3}(?==|##)/, '\\').replace(/^Q(?=\d+[.):]|uestion \d+[.):])/, '&#81;');
}
