import { expect, test } from 'vitest';
import { Author, choice, table } from './author.ts';

const bank = (name: string) =>
  ['first', 'second', 'third'].map((place) => choice(`The ${place} ${name}?`, place)).join('');
const [RAIN, SNOW, WIND] = ['rain', 'snow', 'wind'].map(bank) as [string, string, string];

function idsByFile({ questions }: ReturnType<Author['build']>) {
  const ids: Record<string, string[]> = {};
  for (const { file, id } of questions) (ids[file] ??= []).push(id);
  return ids;
}

test('a renamed file has a new address, and its old ones lead there', () => {
  const author = new Author();
  const { ids } = author.build({ 'rain.md': RAIN });
  author.build({ 'showers.md': RAIN });
  const { content, ...after } = author.build({
    'year-3/wet.md': RAIN.replace('second rain', 'secnod rain'),
  });
  expect(after).toMatchObject({ ids, addresses: { 'year-3/wet.md': 'wet' }, codes: [] });
  expect([...content.ids.addresses]).toEqual([['rain', ['wet', 'rain', 'showers']]]);
});

test('renamed back, it has only that address again', () => {
  const author = new Author();
  const { ids } = author.build({ 'rain.md': RAIN });
  author.build({ 'wet.md': RAIN });
  const { content, ...after } = author.build({ 'rain.md': RAIN });
  expect([after.ids, content.ids.addresses.get('rain')]).toEqual([ids, ['rain', 'wet']]);
});

test('labels and tables outlast a renaming', () => {
  const files = (name: string) => ({
    [`${name}.md`]: choice('Wet? {#wet}', 'Yes'),
    [`${name}-facts.md`]: table([['{{a}}?', 'b']], ['a|b', 'one|1', 'two|2', 'six|6', 'ten|10']),
  });
  const author = new Author();
  const { ids } = author.build(files('rain'));
  expect(author.build(files('wet')).ids).toEqual(ids);
});

test('units that all move up by one take their progress with them', () => {
  const author = new Author();
  const before = idsByFile(author.build({ 'unit-1.md': RAIN, 'unit-2.md': SNOW }));
  const after = author.build({ 'unit-1.md': WIND, 'unit-2.md': RAIN, 'unit-3.md': SNOW });
  expect(idsByFile(after)).toMatchObject({
    'unit-2.md': before['unit-1.md'],
    'unit-3.md': before['unit-2.md'],
  });
  expect(Object.values(after.addresses)).toEqual(['unit-1', 'unit-2', 'unit-3']);
  expect(new Set(after.content.banks.map(({ slug }) => slug)).size).toBe(3);
  expect(author.build().ids).toEqual(after.ids);
});

test('two files that swap names', () => {
  const author = new Author();
  const before = idsByFile(author.build({ 'a.md': RAIN, 'b.md': SNOW }));
  const after = idsByFile(author.build({ 'a.md': SNOW, 'b.md': RAIN }));
  expect(after).toEqual({ 'a.md': before['b.md'], 'b.md': before['a.md'] });
});

test.for([
  ['there', RAIN],
  ['a draft', `---\ndraft: true\n---\n${RAIN}`],
  ['broken', `---\nlang: 7\n---\n${RAIN}`],
])('a copy is new while its original is %s', ([, original]) => {
  const author = new Author();
  const { ids } = author.build({ 'rain.md': RAIN });
  const copy = idsByFile(author.build({ 'a-copy.md': RAIN, 'rain.md': original! }))['a-copy.md']!;
  expect(copy.filter((id) => ids.includes(id))).toEqual([]);
  expect(author.build({ 'rain.md': RAIN }).ids).toEqual(ids);
});

test('an id in the front matter overrules the lock', () => {
  const named = { 'wet.md': `---\nid: showers\n---\n${RAIN}` };
  const author = new Author();
  author.build({ 'rain.md': RAIN });
  const { ids, addresses } = author.build(named);
  expect([ids, addresses]).toEqual([new Author().build(named).ids, { 'wet.md': 'showers' }]);
});

test('files of one name in two folders are two banks, and the older keeps its address', () => {
  const author = new Author();
  const files = { 'u1/review.md': RAIN, 'u2/review.md': SNOW };
  const before = author.build(files);
  expect(before.codes).toEqual([]);
  const after = author.build({ ...files, 'u0/review.md': WIND });
  expect(after.addresses).toEqual({
    'u0/review.md': 'u0-review',
    'u1/review.md': 'review',
    'u2/review.md': 'u2-review',
  });
  expect(idsByFile(after)).toMatchObject(idsByFile(before));
});
