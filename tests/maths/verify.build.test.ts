import { expect, test } from 'vitest';
import { loadContent } from '../../pipeline/content/load.ts';
import { topicsOf } from '../../pipeline/content/topics.ts';
import { checkDefence } from '../../pipeline/verify/games/defence.ts';
import { expectMaths } from '../../pipeline/verify/maths/check.ts';
import { shownBy } from '../../pipeline/verify/shown.ts';
import { verifySite } from '../../pipeline/verify/verify-site.ts';
import { damage } from '../support/damage.ts';
import { fixture } from '../support/folders.ts';
import { builtSite, contentOf, copyOf } from '../support/quizmill.ts';

const content = loadContent(fixture('defence'));

/** The codes that the verifier gives for one topic, after a change to its challenges. */
function codesOf(slug: string, change: (challenges) => unknown, from = content) {
  const challenges = topicsOf(from)
    .find(({ card }) => card.slug === slug)!
    .challenges(1, undefined!)
    .map(({ challenge }) => challenge);
  change(challenges);
  const codes: string[] = [];
  expectMaths(from)
    .find((each) => each.slug === slug)!
    .check({
      site: { fault: (_, code) => codes.push(code) } as never,
      published: challenges.map((challenge) => ({ challenge, difficulty: null, path: '' })),
      whole: true,
      show: (html = '') => shownBy(html),
    });
  return codes;
}

const wrongOf = (problem) => problem.options.find(({ correct }) => !correct);
const halfOf8 = (all) =>
  all.find(({ facts }) => facts.operation === 'half' && facts.operands[0] === 8 && !facts.story);
const [SUMS, HALVES] = ['maths-addition-3', 'maths-halves-doubles-1'];

test.for<[string, string, string, (challenges) => unknown]>([
  [
    'a wrong key',
    SUMS,
    'wrong-key',
    ([one]) => {
      const next = wrongOf(one);
      for (const option of one.options) option.correct = option === next;
    },
  ],
  ['a second right option', SUMS, 'wrong-key', ([one]) => (wrongOf(one).correct = true)],
  ['an option that is not whole', SUMS, 'not-whole', ([one]) => (wrongOf(one).value += 0.5)],
  ['an odd number halved', HALVES, 'not-whole', (all) => (halfOf8(all).facts.operands = [7])],
  [
    'a negative result',
    'maths-subtraction-2',
    'not-whole',
    ([one]) => (one.facts.operands = [2, 5]),
  ],
  ['a remainder', 'maths-division-4', 'not-whole', ([one]) => (one.facts.operands = [101, 2])],
  ['an operand past the limit', SUMS, 'out-of-range', ([one]) => (one.facts.operands[0] = 51)],
  ['a start past the limit', HALVES, 'out-of-range', (all) => (halfOf8(all).facts.operands = [10])],
  [
    'a monkey shared as food',
    HALVES,
    'out-of-range',
    (all) => (all.find(({ facts }) => facts.story === 'share-food').facts.emoji = '🐒'),
  ],
  [
    'two equal distractors',
    SUMS,
    'duplicate-option',
    ([one]) =>
      one.options
        .filter(({ correct }) => !correct)
        .forEach((option) => Object.assign(option, wrongOf(one))),
  ],
  [
    'an unrelated distractor',
    SUMS,
    'unrelated-distractor',
    ([one]) => Object.assign(wrongOf(one), { value: 777, html: '777' }),
  ],
  ['a distractor of 0', HALVES, 'unrelated-distractor', (all) => (wrongOf(halfOf8(all)).value = 0)],
  [
    'a missing option',
    SUMS,
    'option-count',
    ([one]) => one.options.splice(one.options.indexOf(wrongOf(one)), 1),
  ],
  [
    'an option that shows another number',
    SUMS,
    'wrong-display',
    ([one]) => (wrongOf(one).html += '0'),
  ],
  [
    'eight things not grouped',
    HALVES,
    'wrong-display',
    (all) =>
      (halfOf8(all).lead = halfOf8(all).lead.replace('×8', halfOf8(all).facts.emoji.repeat(7))),
  ],
  [
    'a grouped option under 7',
    HALVES,
    'wrong-display',
    (all) => {
      const { options, facts } = halfOf8(all);
      const right = options.find(({ correct }) => correct);
      right.html = right.html.replace(facts.emoji.repeat(4), `${facts.emoji}×4`);
    },
  ],
  [
    'a label with another number',
    HALVES,
    'wrong-display',
    (all) => (halfOf8(all).lead = halfOf8(all).lead.replace('"8 ', '"9 ')),
  ],
  [
    'a picture with a thing too few',
    HALVES,
    'wrong-picture',
    (all) =>
      (halfOf8(all).explanation = halfOf8(all).explanation.replace(halfOf8(all).facts.emoji, '')),
  ],
  [
    'a wrong explanation',
    HALVES,
    'wrong-explanation',
    (all) => (halfOf8(all).explanation = halfOf8(all).explanation.replace('er 4', 'er 5')),
  ],
  [
    'the other question',
    HALVES,
    'wrong-prompt',
    (all) => (halfOf8(all).heading = 'Hvad er det dobbelte?'),
  ],
  ['another operation', SUMS, 'not-in-content', ([one]) => (one.facts.operation = 'multiply')],
  ['a problem twice', SUMS, 'duplicate-problem', (all) => all.push(all[0])],
  ['a pool cut short', SUMS, 'not-in-site', (all) => all.splice(99)],
])('%s is caught', ([, slug, code, plant]) => {
  expect(codesOf(slug, plant)).toContain(code);
});

test("English and an author's extreme ranges pass", () => {
  const ranges = `ranges:
  addition: { 1: { first: 0, second: 0-1000 } }
  subtraction: { 2: { first: 990-1000, second: 0-1000 } }
  multiplication: { 3: { first: 0-3, second: 1-20 } }
  division: { 4: { divisor: 1-20, quotient: 0-4 } }
  halves-doubles: { 1: { start: 1-60 }, 4: { start: 1-500 } }`;
  const own = contentOf({ 'maths.md': `---\ntype: maths\nlang: en\n${ranges}\n---` });
  expect(own.diagnostics).toEqual([]);
  for (const slug of [
    'addition-1',
    'subtraction-2',
    'multiplication-3',
    'division-4',
    'halves-doubles-1',
    'halves-doubles-4',
  ])
    expect(
      codesOf(`maths-${slug}`, () => undefined, own),
      slug,
    ).toEqual([]);
});

test('a fault in a built site is caught', async () => {
  const site = copyOf(await builtSite(fixture('defence')));
  damage(
    site,
    ({ type }) => type === 'division',
    (problem) => (problem.facts.operands[0] += problem.facts.operands[1]),
  );
  expect(verifySite(site, content).diagnostics.map(({ code }) => code)).toContain('wrong-key');
});

test.for([
  [[4], []],
  [[3, 4], ['The menu offers "maths-division-3", which is not in the site.']],
  [[], ['The menu leaves out "maths-division-4".']],
])('a menu with division at the levels %j is held to the pools', ([levels, expected]) => {
  const faults: string[] = [];
  const site = { hold: (data) => data, fault: (_path, _code, cause) => faults.push(cause) };
  const topics = [{ topic: { slug: 'maths-division-4' }, listed: false }];
  checkDefence(
    site as never,
    { topics, game: { categories: [{ types: [{ name: 'division', levels }] }] } } as never,
    '',
  );
  expect(faults).toEqual(expected);
});
