import { expect, test } from 'vitest';
import { topicsOf } from '../../pipeline/content/topics.ts';
import { expectGeography } from '../../pipeline/verify/geography/check.ts';
import { shownBy } from '../../pipeline/verify/shown.ts';
import { contentOf } from '../support/quizmill.ts';
import { PICTURES } from '../table/dealing.ts';

const content = contentOf({
  ...PICTURES,
  'world.md': '---\ntype: geography\ncountries: [Denmark]\n---\n',
  'denmark.md': '---\ntype: country\nflag-image: red.svg\n---\n',
  'sweden.md': '---\ntype: country\nflag-image: copy.svg\n---\n',
});
const publish = { media: (url) => url, drawing: () => 'drawn.svg' } as never;
const flags = topicsOf(content)[0]
  .challenges(1, publish)
  .filter(({ challenge }) => /flaN/.test(challenge.id)) as never as { challenge; difficulty }[];

function codesOf(published) {
  const codes: string[] = [];
  const site = { fault: (_, code) => codes.push(code) } as never;
  expectGeography(content)[0].check({
    site,
    published,
    whole: false,
    show: (html = '') => shownBy(html),
  });
  return codes;
}

test('two countries with one flag picture are not set against each other', () => {
  expect(flags).toHaveLength(3);
  expect(
    flags.flatMap(({ challenge }) => challenge.options.map(({ value }) => value)),
  ).not.toContain('SE');
  expect(codesOf(flags)).toEqual([]);
});

test('the verifier catches it when they are', () => {
  const hard = structuredClone(flags[2]);
  Object.assign(hard.challenge.options[1], { html: 'Sweden', value: 'SE' });
  expect(codesOf([hard])).toEqual(['two-answers']);
});
