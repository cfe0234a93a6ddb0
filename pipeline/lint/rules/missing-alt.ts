import { mediaOf } from '../../sources/bank/media.ts';
import { quoted } from '../../diagnostics/diagnostic.ts';
import { eachQuestion, type Rule } from '../rule.ts';

/** What editors fill in, which tells a listener nothing. */
const STAND_IN =
  /^(?:(?:image|img|picture|photo|screenshot|alt(?: text)?)[\s\d]*|\S+\.(?:png|jpe?g|gif|svg|webp))?$/i;

export const missingAlt: Rule = {
  code: 'missing-alt',
  check: eachQuestion(({ question }) => {
    const bare = mediaOf(question).filter(
      ({ kind, value }) => kind === 'image' && STAND_IN.test(value.trim()),
    );
    const [first] = bare;
    if (!first) return undefined;
    const more = bare.length > 1 ? `, and ${bare.length - 1} more here,` : '';
    return {
      cause: `The picture ${quoted(first.written)}${more} cannot be described by a screen reader.`,
      fix: 'Say what it shows between the square brackets, without giving the answer away.',
    };
  }),
};
