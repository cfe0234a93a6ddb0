import type { Save } from '../../../../schemas/capture-save.ts';
import type { Talk } from '../../../../schemas/capture-terms.ts';
import type { World } from '../../../../schemas/capture-world.ts';
import { scopeOf } from '../world/look-up.ts';
import { arrival, mapOf } from '../world/tile-map.ts';
import { healAll, tell } from './party.ts';
import { isComplete, isGateShut, openScopes } from './progress.ts';

export function talk(save: Save, about: Talk, subject = ''): Save {
  return { ...save, scene: { kind: 'talk', about, subject } };
}

/** The catch or the badge that completes the world leads on to the ending. */
export function endTalk(world: World, save: Save, about: Talk): Save {
  const isFinale = (about === 'caught' || about === 'badge') && isComplete(world, save);
  return isFinale ? talk(save, 'end') : { ...save, scene: null };
}

/** Heals everyone, by choice or after a loss. Nothing is taken away. */
export function rest(world: World, save: Save, about: 'rest' | 'lost'): Save {
  const door = arrival(mapOf(world, scopeOf(world, save)), 'rest');
  return talk({ ...healAll(save), ...door, facing: 'down' }, about);
}

export function travel(
  world: World,
  save: Save,
  id: string | undefined,
  from: 'start' | 'onward' = 'start',
): Save | undefined {
  const scope = openScopes(world, save).find((each) => each.id === id);
  if (!scope) return undefined;
  const spot = arrival(mapOf(world, scope), from);
  const facing = from === 'start' ? 'up' : 'down';
  return tell({ ...save, scope: scope.id, ...spot, facing }, 'arrived');
}

export function goOn(world: World, save: Save): Save {
  const scope = scopeOf(world, save);
  const next = world.scopes[world.scopes.indexOf(scope) + 1];
  if (!next && !isGateShut(save, scope)) return talk(save, 'end');
  return travel(world, save, next?.id) ?? tell(save, 'gateShut');
}

export function goBack(world: World, save: Save): Save | undefined {
  const previous = world.scopes[world.scopes.indexOf(scopeOf(world, save)) - 1];
  return travel(world, save, previous?.id, 'onward');
}
