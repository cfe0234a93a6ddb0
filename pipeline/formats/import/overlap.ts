import { exportQuestion } from '../../sources/bank/export.ts';
import { readBank } from '../../sources/bank/read-bank.ts';

/** As much of a question as tells whether another is the same, and has the same key. */
export interface Asked {
  prompt: string;
  line: number;
  /** Sorted. A typed question has none. */
  options: string[];
  key: string;
}

export interface BankOutline {
  slug: string;
  asked: Asked[];
}

export interface Overlap {
  /** How many questions both banks ask. */
  shared: number;
  /** Those of the older bank that the newer one answers otherwise. */
  rekeyed: Asked[];
  /** Those of them that have the very same options, so that one of the keys must be wrong. */
  opposed: Asked[];
}

export function outlineOf(path: string, text: string): BankOutline {
  const { bank } = readBank({ path, text, findMedia: (url) => ({ url }) });
  const asked = bank.questions.map((question): Asked => {
    const { kind, prompt, line, options, answers } = exportQuestion(question, path);
    const right = options
      .filter(({ correct }) => correct)
      .map(({ text: left, match }) => [left, match].join());
    return {
      prompt,
      line,
      options: options.map((option) => option.text).sort(),
      key: JSON.stringify(kind === 'order' ? right : [...right, ...answers].sort()),
    };
  });
  return { slug: bank.slug, asked };
}

/** Gives a way to hold any older bank against this one, in time that grows with the older one's size. */
export function comparerFor(newer: BankOutline): (older: BankOutline) => Overlap {
  const signsOf = ({ prompt, options }: Asked): string[] =>
    (options.length > 0 ? options : ['']).map((option) => `${prompt}\0${option}`);
  const wholeOf = ({ prompt, options }: Asked): string => [prompt, ...options].join('\0');
  const signs = new Set(newer.asked.flatMap(signsOf));
  const wholes = new Set(newer.asked.map(wholeOf));
  const keys = new Set(newer.asked.map(({ prompt, key }) => `${prompt}\0${key}`));
  return ({ asked }) => {
    // A prompt such as "Which is right?" is the same question only with much the same options.
    const shared = asked.filter((question) => {
      const own = signsOf(question);
      return own.filter((sign) => signs.has(sign)).length >= own.length / 2;
    });
    const rekeyed = shared.filter(({ prompt, key }) => !keys.has(`${prompt}\0${key}`));
    const opposed = rekeyed.filter((each) => each.options.length > 0 && wholes.has(wholeOf(each)));
    return { shared: shared.length, rekeyed, opposed };
  };
}
