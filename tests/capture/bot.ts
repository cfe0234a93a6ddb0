import type { Save } from '../../schemas/capture-save.ts';
import type { World } from '../../schemas/capture-world.ts';
import { pick } from '../../src/games/capture/pick.ts';
import { awaitsMove } from '../../src/games/capture/rules/battle.ts';
import { fullHp, levelOf } from '../../src/games/capture/rules/creature.ts';
import { isCleared, isGateShut, taskOf } from '../../src/games/capture/rules/progress.ts';
import { quizOf } from '../../src/games/capture/rules/quiz.ts';
import { step, type Action } from '../../src/games/capture/rules/step.ts';
import { scopeOf } from '../../src/games/capture/world/look-up.ts';
import {
  mapOf,
  spotsOf,
  tileAt,
  TILES,
  wayTo,
  beside,
} from '../../src/games/capture/world/tile-map.ts';
import { DIRECTIONS } from '../../schemas/capture-terms.ts';
import { seededRandom, type Random } from '../../src/document/random.ts';
import { ACCEPT, NEXT, RIGHT, WRONG } from './worlds.ts';

/** What a player does next who catches everyone, beats everyone, and gets about on foot. */
export function nextAction(world: World, save: Save, skill: number, random: Random): Action {
  const { scene, party } = save;
  if (party.length === 0) return { type: 'choose', species: pick(world.starters, random).id };
  const quiz = quizOf(save);
  if (quiz) return quiz.showing ? NEXT : random() < skill ? RIGHT : WRONG;
  if (scene?.kind === 'battle')
    return awaitsMove(save, scene)
      ? { type: 'attack', move: pick(['pounce', 'special'], random) }
      : NEXT;

  const scope = scopeOf(world, save);
  const rival = scope.trainers.findIndex(
    ({ name }) => !save.beaten.includes(taskOf(scope.id, name)),
  );
  const isHunting = !isCleared(save, scope);
  if (scene?.kind === 'talk')
    return !isHunting && ['trainer', 'gym'].includes(scene.about) ? ACCEPT : NEXT;

  const map = mapOf(world, scope);
  const inGrass = DIRECTIONS.filter((way) => tileAt(map, beside(save, way)) === TILES.grass);
  if (isHunting && inGrass.length > 0) return { type: 'walk', direction: pick(inGrass, random) };
  const isHurt = party[0].hp < fullHp(levelOf(party[0]));
  const onward = isGateShut(save, scope) ? TILES.gym : TILES.onward;
  const goal = isHunting
    ? TILES.grass
    : rival < 0
      ? onward
      : isHurt
        ? TILES.rest
        : String(rival + 1);
  return { type: 'walk', direction: wayTo(map, save, spotsOf(map, goal).at(-1)!)[0] };
}

/** Plays until the ending shows, or gives up. */
export function playThrough(world: World, first: Save, skill: number) {
  const random = seededRandom('bot', first.seed);
  const tally = { answers: 0, battlesWon: 0, losses: 0 };
  let save = first;
  for (let steps = 0; steps < 200_000; steps += 1) {
    const about = save.scene?.kind === 'talk' && save.scene.about;
    const hasBeatenAll = world.scopes.every(({ id, trainers }) =>
      trainers.every(({ name }) => save.beaten.includes(taskOf(id, name))),
    );
    if (about === 'end' && hasBeatenAll) return { save, ...tally };
    const action = nextAction(world, save, skill, random);
    tally.answers += Number(action.type === 'answer');
    tally.battlesWon += Number(about === 'won');
    tally.losses += Number(about === 'lost');
    save = step(world, save, action);
  }
  throw new Error(`The bot is stuck: ${JSON.stringify({ ...save, deal: [], mastered: {} })}`);
}
