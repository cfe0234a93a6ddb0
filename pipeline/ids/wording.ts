import { hashText } from '../../schemas/random.ts';
import { plainText, type RichText } from '../markdown/rich-text.ts';

// A wording is a text's words and signs with one space between each, and nothing of its styling.

const TOKEN = /\d+(?:[.,]\d+)*|\\[A-Za-z]+|[\p{L}\p{M}]+|\S/gu;
/** Marks that end a clause or stand round a quotation. In "3!" and "f'(x)" they say something. */
const PUNCTUATION =
  /(?<=^|\s)['"¿¡]+|(?:[.,;:?'"؟،।]|(?<!\d)!)+(?=\s|$)|(?<=\p{L})['-](?=\p{L})|[。、，？！「」]/gu;
/** Stands round code and maths, where every mark counts. */
const EXACT = '\uFDD0';

export function wordingOf(text: RichText): string {
  return wordingOfText(
    plainText(text, (node, inside) => {
      if (node.type === 'media') return mediaMark(node.url);
      if (node.type === 'maths') return formulaMark(inside);
      if (node.type === 'code' || node.type === 'inlineCode') return codeMark(inside);
      return node.type === 'inlineTag' ? tagMark(node.name) + inside : undefined;
    }),
  );
}

export function wordingOfText(text: string): string {
  const plain = text
    .normalize()
    .replace(/[‘’‚ʼʻ´]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .replace(/[‐‑–—−]/g, '-')
    .replaceAll('…', '...')
    .replace(/\p{Cf}/gu, '')
    .split(EXACT)
    .map((part, at) => (at % 2 === 0 ? part.replace(PUNCTUATION, '') : part))
    .join(' ');
  // An option may be nothing but a mark.
  return (plain.match(TOKEN) ?? text.match(TOKEN) ?? []).join(' ');
}

/** A picture's address comes from its bytes, so it counts as the same wherever its file is. */
function mediaMark(url: string): string {
  return ` @${hashText(url)} `;
}

function codeMark(code: string): string {
  return EXACT + code + EXACT;
}

function formulaMark(tex: string): string {
  return codeMark(tex.replace(/([_^])\{(\w)\}/g, '$1$2'));
}

function tagMark(name: string): string {
  return { sup: '^', sub: '_' }[name] ?? '';
}

/** Equal for wordings that differ only in capitals, in spaces between letters, or by a doubled word. */
export function folded(wording: string): string {
  return wording
    .toLowerCase()
    .replace(/(?<=^| )(the|an?|is|of|to|in) \1(?= )/g, '$1')
    .replace(/(?<!\d) | (?!\d)/g, '');
}
