import Handlebars from 'handlebars';
import { quoted, type Place, type Problem, type Reporter } from '../../diagnostics/diagnostic.ts';
import { suggest } from '../../diagnostics/suggest.ts';
import { withArticle } from './article.ts';

// An author's Handlebars may hold text, {{names}}, the helpers below and {{#if}}. Without loops
// or partials, output is bounded by the template's length, and nothing of the author's runs.

export interface Template {
  /** The names that it uses. */
  names: string[];
  /** Gives plain text, which the caller must escape for wherever it goes. */
  fill: (values: Record<string, string | number | boolean | undefined>) => string;
}

const HELPERS: Record<string, (value: string) => string> = {
  a: withArticle,
  capitalise: (text) => text.charAt(0).toUpperCase() + text.slice(1),
};

const engine = Handlebars.create();
for (const [name, help] of Object.entries(HELPERS))
  engine.registerHelper(name, (value: string | number | undefined) => help(String(value ?? '')));

/** Checks a template against the names that it may use, or reports why it cannot be filled. */
export function readTemplate(
  text: string,
  known: readonly string[],
  place: Place,
  report: Reporter,
): Template | undefined {
  const used = new Set<string>();
  // Names are swapped for slots, so that one may hold spaces or be called "if" or "constructor".
  const slotOf = (name: string): string | undefined => {
    const bare = name
      .trim()
      .replace(/^\[(.*)\]$/, '$1')
      .toLowerCase();
    const index = known.findIndex((each) => each.toLowerCase() === bare);
    if (index >= 0) used.add(known[index] ?? '');
    return index < 0 ? undefined : `slot${index}`;
  };
  let problem: Problem | undefined;
  const source = text.replace(/\{\{([^{}]*)\}\}|\{\{(?!\{)/g, (tag, inside: string | undefined) => {
    const rewritten = inside === undefined ? undefined : rewrite(inside.trim(), slotOf);
    if (rewritten === undefined)
      problem ??= inside === undefined ? UNCLOSED : unknownName(tag, inside, known);
    return `{{${rewritten ?? ''}}}`;
  });

  try {
    if (!problem) {
      // Braces of the author's own, as in TeX's \frac{{{a}}}{2}, must not join a tag's.
      const fill = engine.compile(
        engine.parse(
          source.replace(/(?<=[{\\])\{\{(?!\{)/g, ' {{~').replace(/(?<=\w|\))\}\}(?=\})/g, '~}} '),
        ),
        { noEscape: true },
      );
      return {
        names: [...used],
        fill: (values) =>
          fill(Object.fromEntries(known.map((name, index) => [`slot${index}`, values[name]]))),
      };
    }
  } catch {
    // Only an {{#if}} can be amiss by now.
  }
  report.error(place, problem ?? UNCLOSED);
  return undefined;
}

function rewrite(inside: string, slotOf: (name: string) => string | undefined): string | undefined {
  if (/^(else|\/if)$/.test(inside)) return inside;
  const slot = slotOf(inside);
  if (slot) return slot;
  const [, helper = '', rest = ''] = /^(#if|\w+)\s+\(?(.+?)\)?$/.exec(inside) ?? [];
  const argument =
    helper === '#if' || Object.hasOwn(HELPERS, helper) ? rewrite(rest, slotOf) : undefined;
  return argument && `${helper} ${argument.includes(' ') ? `(${argument})` : argument}`;
}

const UNCLOSED: Problem = {
  code: 'template',
  cause: 'This template has a placeholder or an {{#if}} that is not closed.',
  fix: 'Write each placeholder as {{name}}, and end each {{#if name}} with {{/if}}.',
};

function unknownName(tag: string, inside: string, known: readonly string[]): Problem {
  const near =
    suggest(inside.trim(), known) ?? suggest(inside.trim().replace(/^\S+\s+/, ''), known);
  return {
    code: 'template',
    cause: `There is nothing to put in ${quoted(tag)}.`,
    fix: near
      ? `Did you mean {{${near}}}?`
      : `Use one of: ${known.map((name) => `{{${name}}}`).join(', ')}.`,
  };
}
