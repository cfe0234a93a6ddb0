import { expect, test } from 'vitest';
import { slugOf } from '../../pipeline/ids/slugs.ts';
import { OPTIONS, read } from './reading.ts';

const idsOf = (text: string, path?: string) => read(text, path).questions.map(({ id }) => id);
const WET = '## Is rain wet?\n\nThink hard.\n\n- [x] Yes\n- [ ] No\n';
const [WET_ID] = idsOf(WET);

// Saved progress hangs on these. A failure here means that players would lose theirs.
test.each([
  [WET, 'wEJnT51FYt'],
  ['## Q\n- [x] a\n- [x] b', 'wEJKhXqcS6'],
  ['## Q\n= Ærø', 'wEJH1HRnt0'],
  ['## Q ![Map](map.png)\n= 0.5', 'wEJJKR4iR6'],
  ['## A [[b]]', 'wEJkszJq01'],
  ['## Q {order}\n1. a\n2. b', 'wEJKhXqcS6'],
  ['## Q {match}\n- a -> x\n- b -> y', 'wEJVVe0nkb'],
  ['## Q {#label}\n= a', 'wEJMm4uAwk'],
])('the id of %j is frozen', (text, id) => expect(idsOf(text)).toEqual([id]));

test.each([
  ['new neighbours', `## Other?${OPTIONS}${WET}`],
  ['a number', WET.replace('## ', '## Q12. ')],
  ['another distractor', WET.replace('No', 'Never')],
  ['another order of options', WET.replace('- [x] Yes\n- [ ] No', '- [ ] No\n- [x] Yes')],
  ['spacing', WET.replace('rain wet', 'rain   wet').replaceAll('\n\n', '\n')],
  ['line ends', WET.replaceAll('\n', '\r\n')],
  ['emphasis', WET.replace('wet', '**wet**')],
  ['a difficulty', WET.replace('?', '? {hard}')],
  ['a hint and an explanation', `${WET.replace('Think', 'Hint: Feel it.\n\nThink')}\nIt is water.`],
  ['rewording, with the present id as its label', `## Reworded? {#${WET_ID}}${OPTIONS}`],
])('an id survives %s', (_, text) => expect(idsOf(text)).toContain(WET_ID));

test.each([
  ['heading', WET.replace('rain', 'snow'), undefined],
  ['body', WET.replace('hard', 'twice'), undefined],
  ['right answer', WET.replace('Yes', 'Always'), undefined],
  ['bank', WET, 'other.md'],
])('another %s gives another id', (_, text, path) => {
  expect(idsOf(text, path)).toEqual([expect.not.stringContaining(WET_ID!)]);
});

test.each([
  ['a label survives rewording', '## One {#a}\n= 1', '## Two {#a}\n= 2'],
  ['more spellings can be accepted', '## Q\n= grey', '## Q\n= grey\n= gray'],
  ['Unicode form does not count', '## Café\n= é', '## Café\n= é'.normalize('NFD')],
])('%s', (_, before, after) => expect(idsOf(after)).toEqual(idsOf(before)));

test("the bank's id survives a renamed file", () => {
  expect(idsOf(`---\nid: bank\n---\n${WET}`, 'new/name.md')).toEqual([WET_ID]);
});

test('twins are both kept, and the first keeps its id', () => {
  const ids = idsOf(WET.repeat(3));
  expect([ids[0], new Set(ids).size]).toEqual([WET_ID, 3]);
  expect(read(WET + WET).problems).toEqual(['7 warning twin-question']);
});

test('a label names one question', () => {
  expect(read('## One {#a}\n= 1\n## Two {#A}\n= 2').problems).toEqual(['3 error duplicate-id']);
});

test.each([
  ['Water Cycle (2)', 'water-cycle-2'],
  ['Blåbær på Ærø'.normalize('NFD'), 'blåbær-på-ærø'],
  ['C++', 'c-plus-plus'],
  ['C#', 'c-sharp'],
  ['../..', expect.stringMatching(/^\w{6}$/)],
])('%j has the slug %j', (name, slug) => expect(slugOf(name)).toEqual(slug));
