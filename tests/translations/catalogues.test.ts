import { expect, test } from 'vitest';
import { CATALOGUES } from '../../src/languages/catalogues.ts';
import en from '../../src/languages/en.json';
import { translator } from '../../src/languages/translate.ts';

const placeholdersOf = (entry) => [...new Set((entry.other ?? entry).match(/\{\w+\}/g))].sort();
const flat = (catalogue) =>
  Object.entries(catalogue).flatMap(([section, strings]) =>
    Object.entries(strings as object).map(
      ([name, entry]) => [`${section}.${name}`, entry] as const,
    ),
  );

test.for([...CATALOGUES.keys()].filter((lang) => lang !== 'en'))(
  '%s has every string, with its placeholders and plural forms',
  (lang) => {
    const shapeOf = (catalogue) =>
      Object.fromEntries(
        flat(catalogue).map(([name, entry]) => [name, [typeof entry, placeholdersOf(entry)]]),
      );
    expect(shapeOf(CATALOGUES.get(lang))).toEqual(shapeOf(en));
  },
);

test.for([
  ['en', 0, '0 questions'],
  ['en', 1, '1 question'],
  ['fr', 0, '0 question'],
  ['fr', 2, '2 questions'],
  ['de', 1200, '1.200 Fragen'],
  ['es', 1, '1 pregunta'],
] as const)('in %s, %i is %j', ([lang, count, text]) => {
  expect(translator(lang, CATALOGUES.get(lang)!.site)('questions', { count })).toBe(text);
});

test('no two strings share a name, since an author changes a string by its name alone', () => {
  const names = Object.values(en).flatMap((section) => Object.keys(section));
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});
