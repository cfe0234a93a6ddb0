import { expect, test } from 'vitest';
import en from '../../src/languages/en.json';

// An author overrides a string by its name alone, so a shared name would change two screens.
test.for(['capture', 'defence'] as const)('no other section has a name of %s', (game) => {
  const others = Object.entries(en).flatMap(([section, strings]) =>
    section === game ? [] : Object.keys(strings),
  );
  expect(Object.keys(en[game]).filter((name) => others.includes(name))).toEqual([]);
});
