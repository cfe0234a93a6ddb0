import type { Save } from '../../../../schemas/capture-save.ts';
import { NATURES, type Nature } from '../../../../schemas/capture-terms.ts';
import type { Gym, Scope, Species, Trainer, World } from '../../../../schemas/capture-world.ts';
import { hashText } from '../../../document/random.ts';
import { cycle } from '../pick.ts';

/** A caught creature whose file has been removed lives on, named and drawn from its id. */
export function speciesOf({ species, starters }: World, id: string): Species {
  const found = species.find((each) => each.id === id) ?? starters.find((each) => each.id === id);
  if (found) return found;
  const name = id.replace(/^starter:/, '').replace(/^./u, (letter) => letter.toUpperCase());
  return { id, name, look: id, questions: [] };
}

export function natureOf({ nature, look }: Pick<Species, 'nature' | 'look'>): Nature {
  return nature ?? cycle(NATURES, hashText(look));
}

/** The scope that the player is in. */
export function scopeOf({ scopes }: World, { scope }: Pick<Save, 'scope'>): Scope {
  return scopes.find(({ id }) => id === scope) ?? cycle(scopes, 0);
}

export function trainerOf(world: World, save: Save, name: string): Trainer | undefined {
  return scopeOf(world, save).trainers.find((trainer) => trainer.name === name);
}

export function questionsIn(world: World, { wild }: Scope): string[] {
  return wild.flatMap(({ species }) => speciesOf(world, species).questions);
}

export function topicOfGym(world: World, gym: Gym): string[] {
  const scopes = world.scopes.filter(({ id }) => gym.scopes.includes(id));
  return [...new Set(scopes.flatMap((scope) => questionsIn(world, scope)))];
}

export function ownerOf({ species }: World, question: string): Species | undefined {
  return species.find(({ questions }) => questions.includes(question));
}
