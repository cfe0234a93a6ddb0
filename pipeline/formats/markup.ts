import { Parser } from 'htmlparser2';
import { withCommas } from '../diagnostics/limits.ts';
import { IMPORT_LIMITS } from './import/limits.ts';
import { pastLimit } from './import/refusal.ts';

export interface Tag {
  name: string;
  attributes: Record<string, string | undefined>;
  children: Markup[];
  line: number;
  /** Its end tag is missing. */
  unclosed?: boolean;
}

export type Markup = Tag | string;

/** Reads HTML or XML into a tree of bounded size. Declared entities are refused, not expanded. */
export function parseMarkup(source: string, dialect: 'html' | 'xml'): Tag {
  const root: Tag = { name: '', attributes: {}, children: [], line: 1 };
  const open = [root];
  const lineAt = lineCounter(source);
  const xmlMode = dialect === 'xml';
  let count = 0;
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        const tag: Tag = {
          name: xmlMode ? name.replace(/^\w+:/, '').toLowerCase() : name,
          attributes,
          children: [],
          line: lineAt(parser.startIndex),
        };
        open.at(-1)?.children.push(tag);
        count += 1;
        if (open.push(tag) > IMPORT_LIMITS.nesting || count > IMPORT_LIMITS.elements)
          throw pastLimit(
            `The markup nests more than ${IMPORT_LIMITS.nesting} deep or has more than ${withCommas(IMPORT_LIMITS.elements)} elements.`,
            'Close its tags, or split the file.',
            tag.line,
          );
      },
      onclosetag(_, isImplied) {
        const tag = open.length > 1 ? open.pop() : undefined;
        if (tag && isImplied) tag.unclosed = !source.startsWith('/>', parser.endIndex - 1);
      },
      ontext(text) {
        const { children } = open.at(-1) ?? root;
        const last = children.at(-1);
        if (typeof last === 'string') children[children.length - 1] = last + text;
        else children.push(text);
      },
      onprocessinginstruction(_, declaration) {
        if (xmlMode && /!ENTITY/i.test(declaration))
          throw pastLimit(
            'This XML declares entities, which could expand without end or read other files.',
            'Remove the <!DOCTYPE> and write the text out, or export the file again.',
            lineAt(parser.startIndex),
          );
      },
    },
    { xmlMode },
  );
  parser.end(source);
  return root;
}

/** Gives the line of an offset. Offsets must come in rising order. */
export function lineCounter(text: string): (offset: number) => number {
  let [at, line] = [0, 1];
  return (offset) => {
    for (; at < offset; at += 1) if (text[at] === '\n') line += 1;
    return line;
  };
}

export function isTag(node: Markup): node is Tag {
  return typeof node !== 'string';
}

export function childrenOf(tag: Tag | undefined, name: string): Tag[] {
  return tag?.children.filter(isTag).filter((child) => child.name === name) ?? [];
}

export function childOf(tag: Tag | undefined, name: string): Tag | undefined {
  return childrenOf(tag, name)[0];
}

/** Every tag under this one that passes the test or has the name, in reading order. */
export function tagsIn(
  tag: Tag | undefined,
  wanted: string | ((tag: Tag) => boolean),
  found: Tag[] = [],
): Tag[] {
  for (const child of tag?.children.filter(isTag) ?? []) {
    if (typeof wanted === 'string' ? child.name === wanted : wanted(child)) found.push(child);
    tagsIn(child, wanted, found);
  }
  return found;
}

export function textOf(node: Markup | undefined): string {
  if (node === undefined || !isTag(node)) return node ?? '';
  return node.name === 'br' ? '\n' : node.children.map(textOf).join('');
}
