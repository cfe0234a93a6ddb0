import type { JSX } from 'preact';
import type { Species } from '../../../../schemas/capture-world.ts';
import { t } from '../../../document/page.ts';
import type { Game } from '../use-game.ts';
import { natureOf } from '../world/look-up.ts';

/** The author's description, or else a note on the species' nature. */
export function Lore({ game, species }: { game: Game; species: Species }): JSX.Element {
  return (
    <p class="lore" lang={species.description && game.world.lang}>
      {species.description ?? t(`${natureOf(species)}Lore`)}
    </p>
  );
}
