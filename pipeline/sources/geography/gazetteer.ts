import { quoted, type Problem } from '../../diagnostics/diagnostic.ts';
import { suggest } from '../../diagnostics/suggest.ts';
import { foldedWords } from '../../answers/phrases.ts';

/** Finds a country by its code, its id or any of its names. */
export class Gazetteer {
  private readonly codes = new Map<string, string>();
  private readonly names: string[] = [];

  add(iso: string, names: (string | undefined)[]): void {
    for (const name of [iso, ...names].filter((each) => each !== undefined)) {
      this.codes.set(foldedWords(name).join(' '), iso);
      if (name !== iso) this.names.push(name);
    }
  }

  find(name: string): string | undefined {
    return this.codes.get(foldedWords(name).join(' ').replace(/^the /, ''));
  }

  unknown(name: string, alsoKnown: readonly string[] = []): Problem {
    const near = suggest(name, [...alsoKnown, ...this.names]);
    return {
      code: 'unknown-country',
      cause: `There is no country called ${quoted(name)}.`,
      fix: near
        ? `Did you mean "${near}"?`
        : 'Use its two-letter code, such as GB, or add a record for it.',
    };
  }
}
