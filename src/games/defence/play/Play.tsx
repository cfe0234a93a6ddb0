import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { DefenceGame, MapName } from '../../../../schemas/defence.ts';
import { t } from '../../../document/page.ts';
import type { Store } from '../../../storage/store.ts';
import type { Supply } from '../supply.ts';
import { Building } from './Building.tsx';
import { Ending } from './Ending.tsx';
import { Fight } from './Fight.tsx';
import { Hud } from './Hud.tsx';
import { Round } from './Round.tsx';
import { useGame } from './use-game.ts';

interface Props {
  saved: DefenceGame;
  supply: Supply;
  store: Store;
  playAgain: (game: DefenceGame, map: MapName) => void;
  catchUp: () => void;
  onLeave: () => void;
}

/** Each phase gives a board and a panel, which the table lays out for the screen's shape. */
export function Play({ saved, supply, store, playAgain, catchUp, onLeave }: Props): JSX.Element {
  const [game, move] = useGame(saved, store, catchUp);
  const [livesInBattle, setLivesInBattle] = useState(game.lives);
  const { phase, wave } = game;
  return (
    <div class="play-table" data-phase={phase}>
      <h1 class="unseen">{t('defenceTitle')}</h1>
      <Hud
        game={game}
        lives={phase === 'battle' ? livesInBattle : game.lives}
        store={store}
        onLeave={onLeave}
      />
      {phase === 'questions' && <Round key={wave} {...{ game, move, supply, store }} />}
      {phase === 'building' && <Building game={game} move={move} />}
      {phase === 'battle' && <Fight game={game} move={move} onLives={setLivesInBattle} />}
      {(phase === 'won' || phase === 'lost') && (
        <Ending game={game} playAgain={playAgain} onLeave={onLeave} />
      )}
    </div>
  );
}
