import { plainText, type RichText } from '../markdown/rich-text.ts';

// Players' progress hangs on ids. What goes into them must never change.

export function compact(text: string): string {
  return text.normalize().replace(/\s+/g, '');
}

/** The words, without spacing or formatting. A picture counts by its file's name. */
export function essence(text: RichText): string {
  return compact(
    plainText(text, (node) => (node.type === 'media' ? `‹${node.written}›` : undefined)),
  );
}
