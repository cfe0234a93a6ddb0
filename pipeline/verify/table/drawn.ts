import { DomUtils, parseDocument } from 'htmlparser2';
import { typeset } from '../../markdown/tex.ts';

type Piece = ReturnType<typeof parseDocument>['children'][number];

/** What a formula draws, whatever TeX it was written in. */
export function drawnBy(tex: string): string {
  const result = typeset(tex, false);
  return 'mathml' in result
    ? parseDocument(result.mathml, { xmlMode: true }).children.map(drawn).join('')
    : tex;
}

function drawn(piece: Piece): string {
  if (!DomUtils.isTag(piece)) return DomUtils.textContent(piece);
  const { name, attribs, children } = piece;
  if (name === 'annotation') return '';
  const parts = children.map(drawn);
  if (/^(math|semantics|mrow|mstyle|mspace|mi|mn|mo|mtext)$/.test(name)) return parts.join('');
  if (name === 'msup') return `${parts[0] ?? ''}^(${parts[1] ?? ''})`;
  const isOfNumbers = parts.every((part) => /^\d+$/.test(part));
  if (name === 'mfrac' && isOfNumbers && !attribs.linethickness) return ` ${parts.join('/')} `;
  return `⟨${name}${attribs.notation ?? ''}${attribs.linethickness ?? ''}⟨${parts.join('⟩⟨')}⟩⟩`;
}
