import type { JSX } from 'preact';
import type { DefenceGame } from '../../../../schemas/defence.ts';
import { t } from '../../../document/page.ts';
import { COIN } from '../art/props.ts';
import { ROUND_LENGTH, roundMarks } from '../rules/game.ts';
import { reward } from '../rules/reward.ts';

/** A slot for each of the round's questions, which fills with what the answer earned. */
export function Earnings({ game }: { game: DefenceGame }): JSX.Element {
  const marks = roundMarks(game);
  return (
    <span
      class="earnings"
      role="img"
      aria-label={t('earnedSoFar', {
        done: marks.length,
        all: ROUND_LENGTH,
        count: reward(game.wave, marks),
      })}
    >
      {Array.from({ length: ROUND_LENGTH }, (_, turn) => {
        const mark = marks[turn];
        return (
          <span key={turn} class={mark === undefined ? 'unearned' : 'earned'}>
            <img src={COIN} alt="" />
            {mark === undefined ? '?' : `+${reward(game.wave, [mark])}`}
          </span>
        );
      })}
    </span>
  );
}
