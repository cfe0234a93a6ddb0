import { fileHash } from '../../files/hash.ts';

const MARK = /<meta name="quizmill-page" content="(\w+)">/;

/**
 * Writes a page's hash into it. Hosts add comments and scripts to pages, so the service worker
 * knows a page of its own release by this, and not by its bytes.
 */
export function withMark(path: string, text: string): string {
  if (!path.endsWith('.html')) return text;
  return text.replace('</head>', `<meta name="quizmill-page" content="${fileHash(text)}"></head>`);
}

export function markOf(html: string): string | undefined {
  return MARK.exec(html)?.[1];
}
