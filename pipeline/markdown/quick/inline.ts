import type { PhrasingContent } from 'mdast';
import { ESCAPED_BRACKETS, isBracketMaths } from '../bracket-maths.ts';
import type { Dialect } from '../remark.ts';
import { isMaths } from '../syntax.ts';
import type { Source } from './source.ts';

const SIGN = /[\\`*_[\]<&$~!]/g;
const ESCAPE = /\\[!-/:-@[-`{-~]/y;
/** A sign that means nothing where it stands, as in `snake_case` or "a < b". */
const IDLE =
  /\\(?!\n)|(?<=[A-Za-z\d])_+(?=[A-Za-z\d])|(?<= )(?:\*+|_+)(?= )|<(?![A-Za-z/!?])|&(?![#\w]+;)|~(?!~)|!(?!\[)|\$(?!\$)|\](?!\()|\[/y;
const AUTOLINK = /www\.|:\/\/|\S@/i;

const WORDS = String.raw`[^\n\\\x60*_[\]<&$~]`;
const CODE = /`([^`\n]+)`(?!`)/y;
const MATHS = /\$((?:[^\n\\`$]|\\[^\n])+)\$/y;
const GAP = /\[\[([^\n[\]]*)\]\]/y;
const LINK = new RegExp(
  String.raw`(!?)\[(?!\^)(${WORDS}+)\]\(((?:[^\s\p{Cc}()<>\\&]|&(?![#\w]+;))+)\)`,
  'uy',
);
const EMPHASIS = new RegExp(
  String.raw`(?<![^ \n(])(\*\*?|_)(?=[A-Za-z\d])(${WORDS}+)(?<=[A-Za-z\d.:?!)])\1(?![^ \n.,:;?!)])`,
  'uy',
);

interface Token {
  node: PhrasingContent;
  length: number;
}

/** Reads the inside of one paragraph, or gives undefined if remark must. */
export function quickInline(
  source: Source,
  start: number,
  end: number,
  dialect: Dialect,
): PhrasingContent[] | undefined {
  const text = source.text.slice(start, end);
  const nodes: PhrasingContent[] = [];
  let [at, runStart, run] = [0, 0, ''];
  const endRun = (): void => {
    if (run)
      nodes.push({ type: 'text', value: run, position: source.span(start + runStart, start + at) });
  };

  for (let sign = match(SIGN, text, 0); sign; sign = match(SIGN, text, at)) {
    run += text.slice(at, sign.index);
    at = sign.index;
    const token = tokenAt(text, at, dialect, (from, to) => source.span(start + from, start + to));
    if (token) {
      endRun();
      token.node.position = source.span(start + at, start + at + token.length);
      nodes.push(token.node);
      at += token.length;
      [runStart, run] = [at, ''];
      continue;
    }
    const escape = match(ESCAPE, text, at)?.[0];
    const literal = escape ?? match(IDLE, text, at)?.[0];
    if (!literal) return undefined;
    run += escape?.charAt(1) ?? literal;
    at += literal.length;
  }
  run += text.slice(at);
  at = text.length;
  endRun();
  return nodes.some(mayAutolink) ? undefined : nodes;
}

function match(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function tokenAt(
  text: string,
  at: number,
  { gaps, asWritten }: Dialect,
  span: Source['span'],
): Token | undefined {
  const words = (value: string, from: number): PhrasingContent[] => [
    { type: 'text', value, position: span(from, from + value.length) },
  ];
  const [code, inside = ''] = match(CODE, text, at) ?? [];
  if (code) {
    const isPadded = inside.startsWith(' ') && inside.endsWith(' ') && /[^ ]/.test(inside);
    const value = isPadded ? inside.slice(1, -1) : inside;
    return { node: { type: 'inlineCode', value }, length: code.length };
  }
  const [maths, tex = ''] = match(MATHS, text, at) ?? [];
  if (maths && isMaths(maths, text.codePointAt(at + maths.length) ?? null))
    return { node: { type: 'maths', value: tex, display: false }, length: maths.length };

  const [brackets] = (asWritten ? null : match(ESCAPED_BRACKETS, text, at)) ?? [];
  if (brackets && isBracketMaths(brackets, text.charAt(at - 1))) {
    const [value, display] = [brackets.slice(2, -2).trim(), brackets.startsWith('\\[')];
    return { node: { type: 'maths', value, display }, length: brackets.length };
  }

  const [gap, accepted = ''] = (gaps ? match(GAP, text, at) : null) ?? [];
  if (gap) return { node: { type: 'gap', value: accepted }, length: gap.length };

  const [link, bang, label = '', url = ''] = match(LINK, text, at) ?? [];
  if (link) {
    const node: PhrasingContent = bang
      ? { type: 'image', title: null, url, alt: label }
      : { type: 'link', title: null, url, children: words(label, at + 1) };
    return { node, length: link.length };
  }
  const [emphasis, marks = '', stressed = ''] = match(EMPHASIS, text, at) ?? [];
  if (!emphasis) return undefined;
  const type = marks === '**' ? 'strong' : 'emphasis';
  return { node: { type, children: words(stressed, at + marks.length) }, length: emphasis.length };
}

function mayAutolink(node: PhrasingContent): boolean {
  if (node.type === 'text') return AUTOLINK.test(node.value);
  if (node.type === 'image') return AUTOLINK.test(node.alt ?? '');
  return 'children' in node && node.children.some(mayAutolink);
}
