import { expect, test } from 'vitest';
import { genesOf } from '../../src/games/capture/art/genes.ts';
import { step } from '../../src/games/capture/rules/step.ts';
import { LAYOUTS } from '../../src/games/capture/world/layouts.ts';
import {
  arrival,
  beside,
  isOpen,
  mapOf,
  spotsOf,
  TILES,
  wayTo,
} from '../../src/games/capture/world/tile-map.ts';
import { smallWorld, started } from './worlds.ts';

const small = smallWorld({ ant: 2 }, { encounterPercent: 100 });
const crowded = { ...small.scopes[0], trainers: Array(3).fill(small.scopes[0].trainers[0]) };
const long = {
  ...small,
  scopes: Array.from({ length: 2 * LAYOUTS.length + 1 }, () => ({ ...crowded })),
};

test.for(long.scopes.slice(1).map((_, index) => index + 1))(
  'on map %i everything can be walked to',
  (position) => {
    const map = mapOf(long, long.scopes[position]);
    expect(new Set(map.map((row) => row.length)).size).toBe(1);
    for (const mark of 'RGS123^v') expect(spotsOf(map, mark), mark).toHaveLength(1);
    for (const from of ['start', 'onward', 'rest'] as const)
      expect(isOpen(map, arrival(map, from)), from).toBe(true);
    const start = arrival(map, 'start');
    for (const goal of spotsOf(map, 'RGS123^v"'))
      expect(wayTo(map, start, goal).reduce(beside, start)).toEqual(goal);
  },
);

test.for([
  [TILES.grass, { scene: { kind: 'wild' } }],
  [TILES.rest, { scene: { about: 'rest' } }],
  [TILES.gym, { scene: { about: 'gym' } }],
  ['1', { scene: { about: 'trainer', subject: 'Bo' } }],
  [TILES.sign, { news: [{ what: 'signpost' }] }],
  [TILES.onward, { scope: 'meadow', news: [{ what: 'gateShut' }] }],
] as const)('stepping towards %s leads to %j', ([mark, outcome]) => {
  const map = mapOf(small, small.scopes[0]);
  const save = started(small);
  const way = wayTo(map, save, spotsOf(map, mark)[0]);
  const near = { ...save, ...way.slice(0, -1).reduce(beside, { x: save.x, y: save.y }) };
  expect(step(small, near, { type: 'walk', direction: way.at(-1)! })).toMatchObject(outcome);
});

test('water and trees stop a walker, who turns to face them', () => {
  const shore = started(small, 1, { x: 1, y: 7 });
  for (const direction of ['down', 'left'] as const)
    expect(step(small, shore, { type: 'walk', direction })).toMatchObject({
      x: 1,
      y: 7,
      facing: direction,
    });
});

test('a trainer stops whoever passes on the path, until beaten', () => {
  const passing = started(small, 1, { x: 10, y: 13 });
  const up = { type: 'walk', direction: 'up' } as const;
  expect(step(small, passing, up).scene).toMatchObject({ about: 'trainer' });
  expect(step(small, { ...passing, beaten: ['meadow/Bo'] }, up).scene).toBeNull();
});

test('of 60 creatures, any two differ in at least three parts', () => {
  const sheet = Array.from({ length: 60 }, (_, index) => genesOf({ look: String(index + 1) }));
  const apart = sheet.flatMap((one, index) =>
    sheet
      .slice(0, index)
      .map(
        (other) =>
          Object.keys(one).filter(
            (part) => JSON.stringify(one[part]) !== JSON.stringify(other[part]),
          ).length,
      ),
  );
  expect(Math.min(...apart)).toBeGreaterThanOrEqual(3);
});
