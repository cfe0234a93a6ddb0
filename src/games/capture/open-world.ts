import type { Save } from '../../../schemas/capture-save.ts';
import type { CaptureData, World } from '../../../schemas/capture-world.ts';
import { CHALLENGE_ID_LENGTH } from '../../../schemas/ids.ts';
import type { GameData } from '../../../schemas/site.ts';
import type { Store } from '../../storage/store.ts';
import { freshSeed, hashText } from '../../document/random.ts';
import type { Translate } from '../../languages/translate.ts';
import { saveNameOf, type Choice } from './link.ts';
import { readSave } from './read-save.ts';
import { refile } from './rules/refile.ts';
import { resume } from './rules/resume.ts';
import type { Supply } from './supply.ts';
import { redeal } from './world/deal.ts';
import { freeWorld } from './world/free-world.ts';

/** What the game is given by the page that it runs in. */
export interface Site {
  data: GameData<CaptureData>;
  supply: Supply;
  store: Store;
  t: Translate;
}

export interface OpenWorld {
  choice: Choice;
  world: World;
  save: Save;
  /** What was stored when it opened. */
  stored: unknown;
}

/** Reads the save, and brings it and a free world's deal up to date with the content. */
export async function openWorld(site: Site, choice: Choice): Promise<OpenWorld> {
  const { data, supply, store, t } = site;
  const { bank, level, seed } = choice;
  const { authored, free, rules, starters } = data.game;
  const stored = store.read(saveNameOf(choice));
  const saved = { ...readSave(stored, seed ? hashText(seed) : freshSeed()), seedText: seed };
  if (!bank && authored) return { choice, world: authored, save: resume(authored, saved), stored };

  const deal = redeal(saved.deal, {
    poolIndex: await supply.poolIndex(bank),
    level,
    subjectLength: free.find(({ slug }) => slug === bank)?.subjectLength ?? CHALLENGE_ID_LENGTH,
    perSpecies: rules.questionsPerSpecies,
    seed,
  });
  const title = data.topics.find(({ topic }) => topic.slug === bank)?.title ?? bank;
  const save = { ...saved, deal };
  const world = freeWorld({ title, topic: bank, seed, rules, starters }, save, t);
  return { choice, world, save: resume(world, refile(world, save)), stored };
}
