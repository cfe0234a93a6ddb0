import { expect, test } from 'vitest';
import type { SheetLink } from '../../schemas/atlas.ts';
import { CLUE_TYPE_NAMES } from '../../schemas/clues.ts';
import { drillOf, DRILLS, needsPictures } from '../../src/games/atlas/drills.ts';
import { readLink, textOf } from '../../src/games/atlas/link.ts';

const sheets: SheetLink[] = [
  { continent: 'Europe', name: 'Europe', hash: '', countries: ['DK'] },
  { continent: 'South America', name: 'South America', hash: '', countries: ['PE'] },
];
const read = (search: string, among = sheets) => readLink(new URLSearchParams(search), among);

test('a link is the same however it is spelt', () => {
  expect(
    textOf(read('seed=Ab+&type=Flags&continent=South+America&level=Easy&length=ALL&x=1').drill!),
  ).toBe('continent=south-america&type=flags&level=1&length=all&seed=Ab');
  expect(read('country=dK')).toMatchObject({ iso: 'DK', sheet: sheets[0], isBroken: false });
});

test.for([
  'continent=europa&type=flags',
  'continent=asia',
  'country=xx',
  'type=flag',
  'type=constructor',
  'type=find&level=4',
  'type=flags&length=five',
  'type=flags&length=0',
])('%s is broken, and starts nothing', (search) => {
  expect(read(search)).toMatchObject({ isBroken: true, drill: undefined, iso: '' });
});

test('a site with one continent shows it, but does not pass it off as another', () => {
  expect(read('', [sheets[0]])).toMatchObject({ sheet: sheets[0], isBroken: false });
  expect(read('continent=asia&type=flags', [sheets[0]]).isBroken).toBe(true);
});

test('every type has the title of its own drill, and three drills need pictures', () => {
  expect(new Set(CLUE_TYPE_NAMES.map(drillOf))).toEqual(new Set(DRILLS.slice(2)));
  expect(DRILLS.filter(needsPictures)).toEqual(['find', 'flags', 'shapes']);
});
