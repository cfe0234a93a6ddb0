import type { Element, ElementContent } from 'hast';

// A browser lays a line out in one direction, and gives the signs and numbers between two scripts
// to whichever it guesses. So each run that goes the other way is set apart in a <bdi>. The page's
// styles then take the line's direction from the first letter that is left.

type Direction = 'ltr' | 'rtl';

const RTL = String.raw`\u0590-\u06EF\u06FA-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC`;
export const RIGHT_TO_LEFT = new RegExp(`[${RTL}]`);
const LTR = String.raw`(?![${RTL}])\p{L}`;
const STRONG = { rtl: RIGHT_TO_LEFT, ltr: new RegExp(LTR, 'u') };
const OPPOSITE = { ltr: 'rtl', rtl: 'ltr' } as const;

/** One character stands for each element, so that a line can be searched as a text. */
const STAND_IN = { ltr: 'a', rtl: 'א', neither: '\uFFFC' };
const OWN_DIRECTION = /^(code|kbd|pre|img|audio)$/;
const INLINE = /^(em|strong|del|a|sub|sup|span)$/;

/** What stands between two letters of the line's own direction. */
const STRETCH = {
  rtl: new RegExp(`[^${RTL}]+`, 'g'),
  ltr: new RegExp(`(?:(?!${LTR}).)+`, 'gsu'),
};
/** The part of a stretch that goes the other way, with the signs that belong to it. */
const RUN = {
  rtl: /(?:(?<=^\s|[\s("“«])[-−+.#@$€£]|^[.#@])?[\p{L}\p{N}\uFFFC](?:.*[\p{L}\p{M}\p{N}\uFFFC])?[+#%°′]*/su,
  ltr: new RegExp(`[${RTL}](?:.*[${RTL}])?`, 's'),
};
/** A sum or a signed number goes from left to right, though it has no letters. */
const ARITHMETIC =
  /^[-−+]\p{N}|\p{N}\s*[-−+×÷*/=<>^]\s*[-−(\p{N}\uFFFC]|\uFFFC\s*[-−+×÷=<>]\s*\p{N}/u;

/** Sets apart the runs of every line in a tree that holds right-to-left text. */
export function withDirections(nodes: ElementContent[], base?: Direction): ElementContent[] {
  const lines: ElementContent[][] = [[]];
  for (const node of nodes) {
    if (node.type !== 'element' || INLINE.test(node.tagName) || OWN_DIRECTION.test(node.tagName))
      lines.at(-1)?.push(node);
    else lines.push([{ ...node, children: withDirections(node.children) }], []);
  }
  // The blocks and breaks stand at the odd places.
  return lines.flatMap((line, at) => (at % 2 === 1 ? line : isolated(line, base)));
}

function isolated(nodes: ElementContent[], given: Direction | undefined): ElementContent[] {
  const words = nodes.map(wordsOf).join('');
  if (!given && !RIGHT_TO_LEFT.test(words)) return nodes;
  const base = given ?? directionOf(words);
  const units = nodes.flatMap((node): (string | ElementContent)[] =>
    node.type === 'text' ? node.value.split('') : [node],
  );
  const text = units
    .map((unit) => (typeof unit === 'string' ? unit : standIn(unit, base)))
    .join('');

  const slice = (from: number, to: number, direction: Direction): ElementContent[] =>
    units.slice(from, to).map((unit) => {
      if (typeof unit === 'string') return { type: 'text', value: unit };
      const isMixed =
        unit.type === 'element' && direction === base && STRONG[base].test(wordsOf(unit));
      return isMixed ? { ...unit, children: withDirections(unit.children, base) } : unit;
    });
  const result: ElementContent[][] = [];
  let done = 0;
  for (const [start, end] of runsIn(text, base)) {
    const dir = OPPOSITE[base];
    const run: Element = {
      type: 'element',
      tagName: 'bdi',
      properties: { dir },
      children: slice(start, end, dir),
    };
    result.push(slice(done, start, base), [run]);
    done = end;
  }
  return [...result.flat(), ...slice(done, units.length, base)];
}

function wordsOf(node: ElementContent): string {
  if (node.type === 'text') return node.value;
  if (node.type !== 'element' || OWN_DIRECTION.test(node.tagName)) return STAND_IN.neither;
  return node.children.map(wordsOf).join('') || STAND_IN.neither;
}

function standIn(node: ElementContent, base: Direction): string {
  const words = wordsOf(node);
  return STAND_IN[[base, OPPOSITE[base]].find((each) => STRONG[each].test(words)) ?? 'neither'];
}

/** A line goes the way that it starts, unless it only starts with a term, as "C++ هي لغة" does. */
function directionOf(line: string): Direction {
  const first = /\p{L}/u.exec(line)?.[0];
  const leading: Direction = first && !RIGHT_TO_LEFT.test(first) ? 'ltr' : 'rtl';
  const other = OPPOSITE[leading];
  const turn = line.search(STRONG[other]);
  if (turn < 0 || /(?::|\s["“«‘'(])\s*$/.test(line.slice(0, turn))) return leading;
  if (/؟\s*$/.test(line)) return 'rtl';

  const count = (direction: Direction): number =>
    line.split(/\s+/).filter((word) => STRONG[direction].test(word)).length;
  const termLength = line.slice(0, turn).trim().split(/\s+/).length;
  const isQuoted = /^["“«]/.test(line);
  const isTerm = termLength <= (leading === 'ltr' ? 2 : 1) && count(other) > count(leading);
  return isQuoted || isTerm ? other : leading;
}

function* runsIn(text: string, base: Direction): Generator<[start: number, end: number]> {
  for (const { 0: stretch, index } of text.matchAll(STRETCH[base])) {
    const found = RUN[base].exec(stretch);
    if (!found) continue;
    const isOpposite = STRONG[OPPOSITE[base]].test(found[0]);
    if (!isOpposite && !(base === 'rtl' && ARITHMETIC.test(found[0]))) continue;
    const [start, end] = widened(stretch, found.index, found.index + found[0].length, {
      endsLine: index + stretch.length === text.length,
    });
    yield [index + start, index + end];
  }
}

/** A sentence that is quoted, or that follows a colon, keeps its own stop. So does "f(x)" its bracket. */
function widened(
  stretch: string,
  start: number,
  end: number,
  { endsLine }: { endsLine: boolean },
): [number, number] {
  const [before, run, behind] = [
    stretch.slice(0, start),
    stretch.slice(start, end),
    stretch.slice(end),
  ];
  const isSentence = /[\s\uFFFC]/.test(run + behind.trimEnd());
  if (endsLine && isSentence && before.trimEnd().endsWith(':')) return [start, stretch.length];
  const stop = /["“«‘']$/.test(before) ? /^[.!?…]+(?=["”»’'])/.exec(behind) : null;
  const unclosed = run.split('(').length - run.split(')').length;
  const closing = unclosed > 0 ? /^[^()]*\)/.exec(behind) : /^\(\)/.exec(behind);
  const opens = unclosed < 0 || /^[^(]*\)/.test(run) ? before.lastIndexOf('(') : -1;
  return [opens < 0 ? start : opens, end + ((closing ?? stop)?.[0].length ?? 0)];
}
