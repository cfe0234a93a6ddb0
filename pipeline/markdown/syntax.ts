import type { Literal } from 'mdast';
import type { Extension as TreeExtension, Handle } from 'mdast-util-from-markdown';
import type { Code, Construct, Extension, State } from 'micromark-util-types';
import { isBracketMaths } from './bracket-maths.ts';
import { typeset } from './tex.ts';

// Maths and gaps are read by the tokenizer, so that stars and backslashes inside them are not
// taken for Markdown, and so that neither counts inside code.

export interface Maths extends Literal {
  type: 'maths';
  display: boolean;
}

export interface Gap extends Literal {
  type: 'gap';
}

declare module 'mdast' {
  interface PhrasingContentMap {
    maths: Maths;
    gap: Gap;
  }
  interface RootContentMap {
    maths: Maths;
    gap: Gap;
  }
}

declare module 'micromark-util-types' {
  interface TokenTypeMap {
    maths: 'maths';
    gap: 'gap';
  }
}

const [DOLLAR, OPEN, BACKSLASH, CLOSE, BACKTICK] = [36, 91, 92, 93, 96];
/** The closing bracket of each opening one, round and square. */
const CLOSERS = new Map<Code, Code>([
  [40, 41],
  [OPEN, CLOSE],
]);

/** Micromark gives line endings codes below -2, and the end of the text as null. */
function endsLine(code: Code): boolean {
  return code === null || code < -2;
}

function unwrapMaths(source: string): { tex: string; display: boolean } {
  const display = source.startsWith('$$') || source.startsWith('\\[');
  return {
    tex: display || source.startsWith('\\(') ? source.slice(2, -2) : source.slice(1, -1),
    display,
  };
}

/** Tells `$x^2$` from two prices. */
export function isMaths(source: string, next: Code): boolean {
  const { tex, display } = unwrapMaths(source);
  const runsOn =
    next !== null && next > 0 && /[0-9A-Za-zÀ-ÖØ-öø-ÿ]/.test(String.fromCodePoint(next));
  const hugs = tex === tex.trim();
  // TeX takes a bare % as the start of a comment, which would drop the rest in silence.
  const hidesText = /(?<!\\)%/.test(tex);
  return (
    tex.trim() !== '' &&
    (display || hugs) &&
    !runsOn &&
    !hidesText &&
    'mathml' in typeset(tex, display)
  );
}

const maths: Construct = {
  name: 'maths',
  tokenize(effects, ok, nok) {
    let signs = 0;
    let closed = 0;
    const opening: State = (code) => {
      if (signs === 0) effects.enter('maths');
      if (code !== DOLLAR || signs === 2) return inside(code);
      signs += 1;
      effects.consume(code);
      return opening;
    };
    const inside: State = (code) => {
      if (endsLine(code) || code === BACKTICK) return nok(code);
      if (code === DOLLAR) return closing(code);
      effects.consume(code);
      return code === BACKSLASH ? escaped : inside;
    };
    const escaped: State = (code) => {
      if (endsLine(code)) return nok(code);
      effects.consume(code);
      return inside;
    };
    const closing: State = (code) => {
      if (closed === signs) {
        return isMaths(this.sliceSerialize(effects.exit('maths')), code) ? ok(code) : nok(code);
      }
      if (code !== DOLLAR) return nok(code);
      closed += 1;
      effects.consume(code);
      return closing;
    };
    return opening;
  },
};

const bracketMaths: Construct = {
  name: 'bracketMaths',
  tokenize(effects, ok, nok) {
    const previous = (this.previous ?? 0) > 0 ? String.fromCharCode(this.previous ?? 0) : '';
    let opener: Code;
    const opening: State = (code) => {
      if (!CLOSERS.has(code)) return nok(code);
      opener = code;
      effects.consume(code);
      return inside;
    };
    const inside: State = (code) => {
      if (endsLine(code) || code === BACKTICK) return nok(code);
      effects.consume(code);
      return code === BACKSLASH ? escaped : inside;
    };
    const escaped: State = (code) => {
      if (endsLine(code) || code === opener) return nok(code);
      effects.consume(code);
      return code === CLOSERS.get(opener) ? done : inside;
    };
    const done: State = (code) =>
      isBracketMaths(this.sliceSerialize(effects.exit('maths')), previous) ? ok(code) : nok(code);
    return (code) => {
      effects.enter('maths');
      effects.consume(code);
      return opening;
    };
  },
};

const gap: Construct = {
  name: 'gap',
  tokenize(effects, ok, nok) {
    const expect =
      (wanted: number, then: State): State =>
      (code) => {
        if (code !== wanted) return nok(code);
        effects.consume(code);
        return then;
      };
    const done: State = (code) => {
      effects.exit('gap');
      return ok(code);
    };
    const inside: State = (code) => {
      if (endsLine(code) || code === OPEN) return nok(code);
      effects.consume(code);
      return code === CLOSE ? expect(CLOSE, done) : inside;
    };
    return (code) => {
      effects.enter('gap');
      effects.consume(code);
      return expect(OPEN, inside);
    };
  },
};

export const mathsSyntax: Extension = { text: { [DOLLAR]: maths } };
export const bracketMathsSyntax: Extension = { text: { [BACKSLASH]: bracketMaths } };
export const gapSyntax: Extension = { text: { [OPEN]: gap } };

const close: Handle = function (token) {
  this.exit(token);
};

export const nodesFromTokens: TreeExtension = {
  enter: {
    maths(token) {
      const { tex, display } = unwrapMaths(this.sliceSerialize(token));
      this.enter({ type: 'maths', value: tex.trim(), display }, token);
    },
    gap(token) {
      this.enter({ type: 'gap', value: this.sliceSerialize(token).slice(2, -2) }, token);
    },
  },
  exit: { maths: close, gap: close },
};
