import { typeset } from '../markdown/tex.ts';

/** These group or pad what they hold, and draw nothing of their own. */
const UNSEEN = /^(math|semantics|mrow|mstyle|mpadded|mspace|mi|mn|mo|mtext|span)$/;
const ENTITIES = new Map([
  ['&lt;', '<'],
  ['&gt;', '>'],
  ['&amp;', '&'],
  ['&quot;', '"'],
  ['&#x27;', "'"],
]);

export function raised(text: string): string {
  if (text === '∘') return '°';
  return /^[′″]+$/.test(text) ? text : `^(${text})`;
}

/** People type H₂O as H2O. */
export function lowered(text: string): string {
  return /^\d+$/.test(text) ? text : `_(${text})`;
}

/** A formula as it is drawn, on one line: `x^2` and `{x}^{2}` both give "x^(2)". */
export function formulaLine(tex: string): string {
  const result = typeset(tex, false);
  if ('fault' in result) return tex;
  const top = { tag: '', parts: [] as string[] };
  const open = [top];
  for (const [piece] of result.mathml.matchAll(/<[^>]*>|[^<]+/g)) {
    if (/^<[^/]/.test(piece)) open.push({ tag: piece, parts: [] });
    else if (!piece.startsWith('<'))
      open.at(-1)?.parts.push(piece.replace(/&[#\w]+;/g, (name) => ENTITIES.get(name) ?? name));
    const closed = /^<\/|\/>$/.test(piece) ? open.pop() : undefined;
    if (closed) open.at(-1)?.parts.push(lineOf(closed.tag, closed.parts));
  }
  return top.parts.join('').replace(/[\u2061-\u2064]/g, '');
}

function lineOf(tag: string, parts: string[]): string {
  const name = /\w+/.exec(tag)?.[0] ?? '';
  const [base = '', second = '', third = ''] = parts;
  if (name === 'annotation') return '';
  if (UNSEEN.test(name)) return parts.join('');
  if (name === 'msup') return base + raised(second);
  if (name === 'msub') return base + lowered(second);
  if (name === 'msubsup') return base + lowered(second) + raised(third);
  if (name === 'msqrt') return `√${bracketed(parts.join(''))}`;
  // The space keeps one and a half from becoming eleven halves.
  if (name === 'mfrac' && !tag.includes('linethickness="0'))
    return ` ${bracketed(base)}/${bracketed(second)} `;
  return `${name} ${/notation="(.*?)"/.exec(tag)?.[1] ?? ''}(${parts.join(')(')})`;
}

function bracketed(text: string): string {
  return /^(−?[\d.]+|\p{L})$/u.test(text) ? text : `(${text})`;
}
