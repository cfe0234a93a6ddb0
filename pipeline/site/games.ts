import { atlasGame } from '../games/atlas/game.ts';
import { captureGame } from '../games/capture/game.ts';
import { chaseGame } from '../games/chase/game.ts';
import { defenceGame } from '../games/defence/game.ts';
import type { Content } from '../content/load.ts';
import type { GamePage } from '../games/game.ts';
import type { SourceTopic } from '../sources/source.ts';

/** Gives undefined when the content has nothing for the game, which is then left out. */
type Game = (content: Content, sourceTopics: SourceTopic[]) => GamePage | undefined;

/** The pages about a player's progress are built as a game's are, and every site has them. */
const PLAYER_PAGES = ['review', 'progress', 'players'].map((name): Game => () => ({
  name,
  data: () => null,
}));

/** The teacher's desk, and where a pupil lands with its link. Both need only the site's topics. */
const DESK_PAGES = ['desk', 'shared'].map(
  (name): Game =>
    ({ site }) =>
      /^(true|yes)$/i.test(site.desk ?? '') ? { name, data: () => null } : undefined,
);

const GAMES: Game[] = [
  chaseGame,
  captureGame,
  defenceGame,
  atlasGame,
  ...DESK_PAGES,
  ...PLAYER_PAGES,
];

export function gamesOf(content: Content, sourceTopics: SourceTopic[]): GamePage[] {
  return GAMES.flatMap((game) => game(content, sourceTopics) ?? []);
}
