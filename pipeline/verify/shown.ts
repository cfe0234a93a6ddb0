import { Parser } from 'htmlparser2';
import { BLANK, plainText, type RichText } from '../markdown/rich-text.ts';

/** What a player gets from a piece of a pool's markup. */
export interface Shown {
  /** Comparable with `wordsWritten`. */
  words: string;
  /** Equal for two pieces that a player could not tell apart. */
  look: string;
  media: string[];
  gaps: number[];
  /** The first tag or attribute that has no business in a question. */
  forbidden?: string;
}

const TAGS =
  /^(p|br|hr|em|strong|del|code|pre|span|a|img|audio|sub|sup|kbd|bdi|ul|ol|li|blockquote|table|thead|tbody|tr|th|td)$/;
const MATHS_TAGS = /^(m[a-z]+|semantics|annotation|none|span|a)$/;
const CHANGES_LOOK = /^(em|strong|del|sub|sup|kbd|math)$/;
const STARTS_LINE = /^(p|br|pre|li|tr)$/;

function visibleSpaces(code: string): string {
  return code.replaceAll(' ', '·').replaceAll('\t', '→');
}

export function shownBy(html: string): Shown {
  const shown: Shown = { words: '', look: '', media: [], gaps: [] };
  const open = new Map<string, number>();
  const isIn = (tag: string): boolean => (open.get(tag) ?? 0) > 0;
  const write = (words: string, look = words): void => {
    shown.words += words;
    shown.look += look;
  };
  const parser = new Parser({
    onopentag(tag, attributes) {
      open.set(tag, (open.get(tag) ?? 0) + 1);
      shown.forbidden ??= forbiddenIn(tag, attributes, isIn('math'));
      const { src, alt, 'aria-label': label, 'data-gap': gap } = attributes;
      if (CHANGES_LOOK.test(tag)) write('', `‹${tag} `);
      if (STARTS_LINE.test(tag)) write('', '\n');
      if (src !== undefined) {
        shown.media.push(src);
        write(`‹${src}›${alt ?? label ?? ''}`, `‹${src}›`);
      }
      if (gap !== undefined) {
        shown.gaps.push(Number(gap));
        write(BLANK);
      }
    },
    onclosetag(tag) {
      open.set(tag, (open.get(tag) ?? 0) - 1);
      if (CHANGES_LOOK.test(tag)) write('', '›');
    },
    ontext(text) {
      // A formula is known by the TeX that travels with it.
      if (!isIn('math') || isIn('annotation')) write(isIn('pre') ? visibleSpaces(text) : text);
    },
  });
  parser.end(html);
  const look = shown.look
    .normalize()
    .replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '))
    .trim();
  return { ...shown, words: shown.words.replace(/\s+/g, ''), look };
}

function forbiddenIn(
  tag: string,
  attributes: Record<string, string>,
  inMaths: boolean,
): string | undefined {
  if (!(inMaths ? MATHS_TAGS : TAGS).test(tag) || tag === 'meta') return `<${tag}>`;
  const { href = '#' } = attributes;
  if (!/^(https?:\/\/|mailto:|#)/i.test(href)) return `a link to ${href}`;
  return Object.keys(attributes).find((name) => /^(on|style$)/.test(name));
}

/** What the author wrote, in the form of `Shown.words`. */
export function wordsWritten(text: RichText): string {
  return plainText(text, (node, inside) => {
    if (node.type === 'code') return visibleSpaces(inside);
    return node.type === 'media' ? `‹${node.url}›${inside}` : undefined;
  }).replace(/\s+/g, '');
}
