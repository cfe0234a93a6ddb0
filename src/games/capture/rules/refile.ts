import type { Save } from '../../../../schemas/capture-save.ts';
import type { World } from '../../../../schemas/capture-world.ts';
import { speciesOf } from '../world/look-up.ts';
import { taskOf } from './progress.ts';

/**
 * Files each mastered question of a free world under the species that has it now. Two devices may
 * have dealt a topic differently, and a merged save keeps only one deal.
 */
export function refile(world: World, save: Save): Save {
  const homes = new Map<string, string>();
  for (const { id, wild } of world.scopes)
    for (const { species } of wild)
      for (const question of speciesOf(world, species).questions)
        homes.set(question, taskOf(id, species));

  // A task that is left empty has still been met.
  const filed = new Map(Object.keys(save.mastered).map((task) => [task, new Set<string>()]));
  for (const [task, questions] of Object.entries(save.mastered))
    for (const question of questions) {
      // One that is in no species waits where it is, since it may return.
      const home = homes.get(question) ?? task;
      filed.set(home, (filed.get(home) ?? new Set<string>()).add(question));
    }
  return {
    ...save,
    mastered: Object.fromEntries([...filed].map(([task, ids]) => [task, [...ids]])),
  };
}
