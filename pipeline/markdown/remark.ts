import type { Root } from 'mdast';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified, type Processor } from 'unified';
import { bracketMathsSyntax, gapSyntax, mathsSyntax, nodesFromTokens } from './syntax.ts';

/** `inline` is for headings and options, where "1. maj" and "> 5" are text, not structure. */
export interface Dialect {
  inline?: boolean;
  gaps?: boolean;
  /** Reads `\(` and `\[` only as escaped brackets. */
  asWritten?: boolean;
}

const NEVER = [
  'htmlFlow',
  'setextUnderline',
  'gfmFootnoteCall',
  'gfmFootnoteDefinition',
  'tasklistCheck',
];
const BLOCKS = [
  'blockQuote',
  'codeFenced',
  'codeIndented',
  'headingAtx',
  'list',
  'table',
  'thematicBreak',
];

const processors = new Map<string, Processor<Root>>();

function processorFor({
  inline = false,
  gaps = false,
  asWritten = false,
}: Dialect): Processor<Root> {
  const name = [inline, gaps, asWritten].join();
  let processor = processors.get(name);
  if (!processor) {
    const disable = { null: inline ? [...NEVER, ...BLOCKS] : NEVER };
    processor = unified()
      .data('micromarkExtensions', [
        { disable },
        mathsSyntax,
        ...(asWritten ? [] : [bracketMathsSyntax]),
        ...(gaps ? [gapSyntax] : []),
      ])
      .data('fromMarkdownExtensions', [nodesFromTokens])
      .use(remarkParse)
      .use(remarkGfm, { singleTilde: false })
      .freeze();
    processors.set(name, processor);
  }
  return processor;
}

export function parseMarkdown(source: string, dialect: Dialect): Root {
  return processorFor(dialect).parse(source);
}

/** True of a line that Markdown would leave as it is. Most options are, and can skip the parser. */
export function isPlainLine(source: string): boolean {
  return (
    /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ,.;:?!'"’“”()%/+=-]*$/u.test(source) &&
    !/^\d+[.)]|www\.|:\/\/| $/i.test(source)
  );
}
