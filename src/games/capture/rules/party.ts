import type { Creature, News, Save } from '../../../../schemas/capture-save.ts';
import type { Rules } from '../../../../schemas/capture-world.ts';
import { cycle } from '../pick.ts';
import { fullHp, hpAfterPenalty, levelOf } from './creature.ts';

export function tell(save: Save, what: News['what'], about: Omit<News, 'what'> = {}): Save {
  return { ...save, news: [...save.news, { what, ...about }] };
}

function leadIndex({ scene }: Save): number {
  return scene?.kind === 'battle' ? scene.fighter : 0;
}

/** The first of the party, or in a battle the one that is out. */
export function leadOf(save: Save): Creature {
  return cycle(save.party, leadIndex(save));
}

export function withLead(save: Save, change: Partial<Creature>): Save {
  const at = leadIndex(save);
  const party = save.party.map((each, index) => (index === at ? { ...each, ...change } : each));
  return { ...save, party };
}

export function penalise(save: Save, rules: Rules): Save {
  const { species, hp } = leadOf(save);
  const left = hpAfterPenalty(hp, rules);
  const what = left < hp ? 'lostHp' : 'heldOn';
  return tell(withLead(save, { hp: left }), what, { species, count: hp - left });
}

export function healLead(save: Save, percent: number): Save {
  const lead = leadOf(save);
  const full = fullHp(levelOf(lead));
  const count = Math.min(full - lead.hp, Math.ceil((full * percent) / 100));
  if (count <= 0) return save;
  return tell(withLead(save, { hp: lead.hp + count }), 'healed', { species: lead.species, count });
}

export function gainXp(save: Save, count: number): Save {
  const lead = leadOf(save);
  const { species } = lead;
  const xp = lead.xp + count;
  const [before, level] = [levelOf(lead), levelOf({ xp })];
  const hp = lead.hp + fullHp(level) - fullHp(before);
  const next = tell(withLead(save, { xp, hp }), 'gainedXp', { species, count });
  return level > before ? tell(next, 'leveledUp', { species, count: level }) : next;
}

export function healAll(save: Save): Save {
  const healed = (each: Creature): Creature => ({ ...each, hp: fullHp(levelOf(each)) });
  return { ...save, party: save.party.map(healed), storage: save.storage.map(healed) };
}

/** Those that fainted in a battle get up when it is over. */
export function revive(save: Save): Save {
  return { ...save, party: save.party.map((each) => ({ ...each, hp: Math.max(1, each.hp) })) };
}

export function welcome(save: Save, creature: Creature, { partySize }: Rules): Save {
  return save.party.length < partySize
    ? { ...save, party: [...save.party, creature] }
    : { ...save, storage: [...save.storage, creature] };
}

function without(creatures: Creature[], at: number): Creature[] {
  return creatures.filter((_, index) => index !== at);
}

export function makeLead(save: Save, index: number): Save | undefined {
  const creature = save.party[index];
  if (!creature || index === 0) return undefined;
  const party = [creature, ...without(save.party, index)];
  return tell({ ...save, party }, 'newLead', { species: creature.species });
}

export function putAway(save: Save, index: number): Save | undefined {
  const creature = save.party[index];
  if (!creature || save.party.length === 1) return undefined;
  const moved = { party: without(save.party, index), storage: [...save.storage, creature] };
  return tell({ ...save, ...moved }, 'toStorage', { species: creature.species });
}

/** When the party is full, its last member makes room. */
export function takeOut(save: Save, index: number, { partySize }: Rules): Save | undefined {
  const creature = save.storage[index];
  if (!creature) return undefined;
  const leaving = save.party.slice(partySize - 1);
  const moved = {
    party: [...save.party.slice(0, partySize - 1), creature],
    storage: [...without(save.storage, index), ...leaving],
  };
  const next = tell({ ...save, ...moved }, 'toParty', { species: creature.species });
  return leaving.reduce((each, { species }) => tell(each, 'toStorage', { species }), next);
}
