import { escapeHtml } from '../../../markdown/escape.ts';
import { broken, noEquivalent } from '../refusal.ts';
import { wordsOfHtml } from '../text/html.ts';
import { SLOT, type Answered } from './graded.ts';

// The marks that Anki puts inside a field: gaps, sounds and LaTeX.

export const ANKI_GAP_START = /\{\{c\d+(?:,\d+)*::/;
const GAP_MARK = new RegExp(`(${ANKI_GAP_START.source}|\\}\\})`);
const SOUND = /\[sound:([^\]]{1,200})\]/g;
const LATEX = /\[(\$\$?|latex)\]((?:(?!\[(?:\$\$?|latex)\])[^]){0,5000}?)\[\/\1\]/gi;

/** Puts a `SLOT` for each gap. Of gaps inside each other, the outer one is asked. */
export function takeAnkiGaps(field: string): { text: string; parts: Answered[] } {
  const parts: Answered[] = [];
  const open = [''];
  const add = (text: string): void => void open.push((open.pop() ?? '') + text);
  for (const piece of field.split(GAP_MARK)) {
    if (ANKI_GAP_START.test(piece)) open.push('');
    else if (piece !== '}}' || open.length === 1) add(piece);
    else {
      // What follows the answer is a hint.
      const [answer = ''] = (open.pop() ?? '').split('::');
      if (open.length > 1) add(answer);
      else {
        parts.push(gapFor(answer));
        add(SLOT);
      }
    }
  }
  if (open.length > 1) throw broken('A gap in this note is never closed.', 'End it with "}}".');
  return { text: open.join(''), parts };
}

function gapFor(answer: string): Answered {
  if (/<(?:img|sup)\b|\\[([]|\\[a-z]{2}/i.test(answer))
    throw noEquivalent('A gap cannot hold a picture or a formula.');
  const typed = wordsOfHtml(withoutSounds(answer)).split(/ ?\| ?/);
  return { answers: { kind: 'text', accepted: typed }, typed };
}

export function withoutSounds(field: string): string {
  return field.replace(SOUND, '').trim();
}

export function soundsOf(field: string): string {
  return field.match(SOUND)?.join('') ?? '';
}

/** Writes sounds as HTML does, and formulas as `\(x\)` and `\[x\]`. */
export function withCommonMarks(field: string): string {
  return field
    .replace(LATEX, (_, mark: string, inside: string) => {
      const tex = inside.replace(/<br ?\/?>|<\/?div>/gi, ' ');
      if (mark === '$') return `\\(${tex}\\)`;
      if (mark === '$$') return `\\[${tex}\\]`;
      // [latex] holds running text, which marks its own formulas.
      const marksItsOwn = /\$|\\[([]/.test(tex) || !/[\\^_]/.test(tex);
      return marksItsOwn
        ? tex.replace(/(?<![$\\])\$([^$]+)\$(?!\$)/g, '\\($1\\)')
        : `\\[${tex.replace(/\\(?:begin|end)\{(?:math|displaymath|equation\*?)\}/g, '')}\\]`;
    })
    .replace(/\[anki:tts[^\]]{0,200}\]|\[\/anki:tts\]/g, '')
    .replace(SOUND, (_, name: string) => `<audio src="${escapeHtml(name)}"></audio>`);
}
