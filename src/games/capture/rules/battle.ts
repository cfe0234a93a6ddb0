import type { Battle, Save } from '../../../../schemas/capture-save.ts';
import { NATURES, type Nature } from '../../../../schemas/capture-terms.ts';
import type { Species, Trainer, World } from '../../../../schemas/capture-world.ts';
import type { Random } from '../../../document/random.ts';
import { cycle, happens, pick } from '../pick.ts';
import { natureOf, speciesOf } from '../world/look-up.ts';
import { fullHp, levelOf, xpReward } from './creature.ts';
import { gainXp, healLead, leadOf, penalise, revive, tell, withLead } from './party.ts';
import { rest, talk } from './places.ts';
import { taskOf } from './progress.ts';
import { newQuiz } from './quiz.ts';

/** A pounce always lands. A creature's special move may miss, and depends on the two natures. */
export type Move = 'pounce' | 'special';
export type Edge = 'strong' | 'even' | 'weak';

const SPECIAL_POWER = { strong: 2, even: 1.35, weak: 0.6 };
const SPECIAL_MISS_PERCENT = 20;
const FOE_POWER = { strong: 0.85, even: 0.65, weak: 0.5 };
const HITS = { strong: 'youHitHard', even: 'youHit', weak: 'youHitSoftly' } as const;

export interface Fight {
  world: World;
  trainer: Trainer;
  random: Random;
}

export function edgeOf(attacker: Nature, defender: Nature): Edge {
  if (attacker === defender) return 'even';
  return cycle(NATURES, NATURES.indexOf(attacker) + 1) === defender ? 'strong' : 'weak';
}

export function foeOf(world: World, { team }: Trainer, { foe }: Pick<Battle, 'foe'>): Species {
  return speciesOf(world, cycle(team, foe));
}

/** Whether the battle waits for a move, and not for an answer or for the next creature. */
export function awaitsMove(save: Save, { quiz, foeHp }: Battle): boolean {
  return !quiz && foeHp > 0 && leadOf(save).hp > 0;
}

function damage(level: number, power: number, random: Random): number {
  return Math.max(1, Math.round((6 + 1.4 * level) * power * (0.85 + 0.3 * random())));
}

export function sendOut({ world, trainer, random }: Fight, save: Save, foe = 0, fighter = 0): Save {
  const { id, questions } = foeOf(world, trainer, { foe });
  const known = new Set(world.scopes.flatMap((scope) => save.mastered[taskOf(scope.id, id)] ?? []));
  const mastered = questions.filter((question) => known.has(question));
  const asks = happens(world.rules.trainerQuestionPercent, random) && questions.length > 0;
  const quiz = asks
    ? newQuiz([pick(mastered.length > 0 ? mastered : questions, random)], random)
    : null;
  const foeHp = fullHp(trainer.level);
  const scene: Battle = { kind: 'battle', trainer: trainer.name, foe, fighter, foeHp, quiz };
  return tell({ ...save, scene }, asks ? 'asksFirst' : 'sentOut', { species: id });
}

export function settleBattleQuestion({ rules }: World, save: Save, right: boolean): Save {
  return right ? healLead(save, rules.healPercent) : penalise(save, rules);
}

export function attack(fight: Fight, save: Save, battle: Battle, move: Move): Save {
  const { world, trainer, random } = fight;
  const lead = leadOf(save);
  const { species } = lead;
  if (move === 'special' && happens(SPECIAL_MISS_PERCENT, random))
    return strikeBack(fight, tell(save, 'youMissed', { species }), battle);

  const foe = foeOf(world, trainer, battle);
  const edge = edgeOf(natureOf(speciesOf(world, species)), natureOf(foe));
  const count = damage(levelOf(lead), move === 'special' ? SPECIAL_POWER[edge] : 1, random);
  const scene = { ...battle, foeHp: Math.max(0, battle.foeHp - count) };
  const hit = tell({ ...save, scene }, HITS[move === 'special' ? edge : 'even'], {
    species,
    count,
  });
  if (scene.foeHp > 0) return strikeBack(fight, hit, scene);
  const won = gainXp(tell(hit, 'fainted', { species: foe.id }), xpReward(trainer.level));
  if (battle.foe + 1 < trainer.team.length) return won;
  return { ...won, beaten: [...new Set([...won.beaten, taskOf(save.scope, trainer.name)])] };
}

/** Changing creatures takes the turn. */
export function swap(fight: Fight, save: Save, battle: Battle, fighter: number): Save | undefined {
  const creature = save.party[fighter];
  if (!creature || creature.hp === 0 || fighter === battle.fighter) return undefined;
  const scene = { ...battle, fighter };
  const swapped = tell({ ...save, scene }, 'goFighter', { species: creature.species });
  return strikeBack(fight, swapped, scene);
}

function strikeBack({ world, trainer, random }: Fight, save: Save, battle: Battle): Save {
  const lead = leadOf(save);
  const foe = foeOf(world, trainer, battle);
  const edge = edgeOf(natureOf(foe), natureOf(speciesOf(world, lead.species)));
  const count = damage(trainer.level, FOE_POWER[edge], random);
  const hp = Math.max(0, lead.hp - count);
  const hit = tell(withLead(save, { hp }), 'foeHit', { species: foe.id, count });
  return hp > 0 ? hit : tell(hit, 'fighterFainted', { species: lead.species });
}

/** Goes on after feedback or a faint. */
export function continueBattle(fight: Fight, save: Save, battle: Battle): Save {
  const { world, trainer } = fight;
  if (battle.quiz) {
    const { species } = leadOf(save);
    return tell({ ...save, scene: { ...battle, quiz: null } }, 'goFighter', { species });
  }
  if (battle.foeHp === 0)
    return battle.foe + 1 < trainer.team.length
      ? sendOut(fight, save, battle.foe + 1, battle.fighter)
      : talk(revive(save), 'won', trainer.name);
  const fighter = save.party.findIndex(({ hp }) => hp > 0);
  const next = save.party[fighter];
  if (!next) return rest(world, save, 'lost');
  return tell({ ...save, scene: { ...battle, fighter } }, 'goFighter', { species: next.species });
}
