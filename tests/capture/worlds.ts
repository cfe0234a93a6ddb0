import { join } from 'node:path';
import { USUAL_STARTERS } from '../../pipeline/games/capture/starters.ts';
import { loadContent } from '../../pipeline/content/load.ts';
import type { Save } from '../../schemas/capture-save.ts';
import { USUAL_RULES, type Rules, type World } from '../../schemas/capture-world.ts';
import type { PoolIndex } from '../../schemas/pool.ts';
import { newSave, resume } from '../../src/games/capture/rules/resume.ts';
import { step, type Action } from '../../src/games/capture/rules/step.ts';
import { redeal, type Dealing } from '../../src/games/capture/world/deal.ts';
import { freeWorld } from '../../src/games/capture/world/free-world.ts';
import en from '../../src/languages/en.json';
import { translator } from '../../src/languages/translate.ts';
import { ROOT } from '../support/folders.ts';

export const NEXT: Action = { type: 'next' };
export const SEARCH: Action = { type: 'search' };
export const ACCEPT: Action = { type: 'accept', records: {} };
export const RIGHT: Action = { type: 'answer', right: true, response: [0], edition: 0 };
export const WRONG: Action = { ...RIGHT, right: false };

export function idsOf(prefix: string, count: number) {
  return Array.from(
    { length: count },
    (_, index) => prefix + String(index).padStart(10 - prefix.length, '0'),
  );
}

export function sampleContent() {
  return loadContent(join(ROOT, 'content', 'capture'));
}

/** A meadow with the given species, a trainer and a gym, and then a shore with the first again. */
export function smallWorld(sizes: Record<string, number>, rules: Partial<Rules> = {}): World {
  const names = Object.keys(sizes);
  const wild = names.map((species) => ({ species, weight: 1 }));
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  return {
    title: 'Small',
    rules: { ...USUAL_RULES, ...rules },
    starters: USUAL_STARTERS,
    species: names.map((id) => ({
      id,
      name: id,
      look: id,
      topic: id,
      questions: idsOf(id, sizes[id]),
    })),
    scopes: [
      {
        id: 'meadow',
        name: 'Meadow',
        scenery: 'meadow',
        level: 4,
        wild,
        trainers: [{ name: 'Bo', level: 5, team: [names[0], names[0]] }],
        gym: {
          name: 'Gym',
          scopes: ['meadow'],
          questions: Math.min(4, total),
          misses: total > 1 ? 1 : 0,
        },
      },
      {
        id: 'shore',
        name: 'Shore',
        scenery: 'shore',
        level: 7,
        wild: wild.slice(0, 1),
        trainers: [],
      },
    ],
  };
}

export function play(world: World, save: Save, ...actions: Action[]) {
  return actions.reduce((each, action) => step(world, each, action), save);
}

/** A game in which the starter has just been chosen. */
export function started(world: World, seed = 1, change: Partial<Save> = {}): Save {
  const fresh = resume(world, newSave(seed));
  return { ...step(world, fresh, { type: 'choose', species: world.starters[0].id }), ...change };
}

export function poolIndexOf(ids: string[]): PoolIndex {
  return { parts: [{ hash: '0'.repeat(12), difficulty: null, ids }] };
}

/** The free world of a topic, as a save would find it. */
export function dealt(poolIndex: PoolIndex, saved = newSave(1), dealing: Partial<Dealing> = {}) {
  const usual = { poolIndex, level: null, subjectLength: 10, perSpecies: 5, seed: '' };
  const save = { ...saved, deal: redeal(saved.deal, { ...usual, ...dealing }) };
  const plan = {
    title: 'Free',
    topic: 'free',
    seed: '',
    rules: USUAL_RULES,
    starters: USUAL_STARTERS,
  };
  const world = freeWorld(plan, save, translator('en', en.capture));
  return { world, save: resume(world, save) };
}
