import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Challenge } from '../../../../schemas/challenge.ts';
import type { DefenceGame } from '../../../../schemas/defence.ts';
import type { Response } from '../../../../schemas/save.ts';
import { LoadFailed, Waiting } from '../../../ui/Notices.tsx';
import { t } from '../../../document/page.ts';
import { contentHashOf } from '../../../play/practice/prepare.ts';
import { recordAnswer } from '../../../storage/answers.ts';
import type { Store } from '../../../storage/store.ts';
import { QuestionView } from '../../../play/question/QuestionView.tsx';
import { Glyph } from '../art/Glyph.tsx';
import { answer, attemptsAt, triedAt } from '../rules/game.ts';
import { recordFirstTry } from '../saves.ts';
import { playSound } from '../sound.ts';
import type { Supply } from '../supply.ts';
import { useFocus } from '../use-focus.ts';
import { Board, StandingTowers } from './Board.tsx';
import { Earnings } from './Earnings.tsx';
import { Onward, waitAfter } from './Onward.tsx';
import { ReadAloud } from './ReadAloud.tsx';
import type { Move } from './use-game.ts';
import { useQuestion } from './use-question.ts';

interface Props {
  game: DefenceGame;
  move: Move;
  supply: Supply;
  store: Store;
}

/** The three questions that pay for a wave's towers. */
export function Round(props: Props): JSX.Element {
  const { game, move, supply, store } = props;
  const [stage, advance] = useQuestion(move, supply, store);
  return (
    <>
      <Board game={game}>
        <StandingTowers game={game} />
      </Board>
      <div class="panel">
        {stage.name === 'loading' && <Waiting />}
        {stage.name === 'failed' && <LoadFailed onRetry={stage.retry} />}
        {stage.name === 'question' && (
          <Question key={stage.turn} {...props} {...stage} advance={advance} />
        )}
      </div>
    </>
  );
}

interface QuestionProps extends Props {
  challenge: Challenge;
  turn: number;
  advance: () => void;
}

function Question({
  game,
  move,
  supply,
  store,
  challenge,
  turn,
  advance,
}: QuestionProps): JSX.Element {
  const [ended, setEnded] = useState<{ given: Response; right: boolean; tried?: Response }>();
  const [isHeld, setHeld] = useState(false);
  const edition = contentHashOf(challenge);
  const tried = ended ? ended.tried : triedAt(game, edition);
  // The option that was tried can no longer hold the focus.
  const view = useFocus<HTMLDivElement>(tried ? ['.question input', '#prompt'] : [], tried);

  const onAnswer = (given: Response, right: boolean): void => {
    const [before, after] = move((present) =>
      answer(present, { response: given, edition }, right, attemptsAt(challenge)),
    );
    // The same miss again costs nothing. Selecting it shows that it must change.
    if (after === before) return view.current?.querySelector('input')?.select();
    if (!before.tried) {
      recordAnswer(store, challenge.id, right, Date.now());
      recordFirstTry(store, game.slug, right);
    }
    const isEnded = after.marks.length > turn;
    if (isEnded) setEnded({ given, right, tried: triedAt(before, edition) });
    setHeld(false);
    playSound(right ? 'right' : isEnded ? 'missed' : 'retry');
  };
  // A sum that was solved needs no picture.
  const shown =
    ended?.right && 'facts' in challenge ? { ...challenge, explanation: undefined } : challenge;

  return (
    <div ref={view} class={`asking ${'facts' in challenge ? 'sums' : ''}`}>
      <div class="asking-top">
        <Earnings game={game} />
        <ReadAloud lang={supply.lang} view={view} onSpeak={() => setHeld(true)} />
      </div>
      <QuestionView
        challenge={shown}
        lang={supply.lang}
        seed={game.seed + turn}
        given={ended?.given}
        tried={tried}
        retry={game.tried && !ended && <Retry />}
        onAnswer={onAnswer}
      >
        {ended && (
          <Onward
            wait={waitAfter(shown, ended.right)}
            isHeld={isHeld}
            onHold={setHeld}
            onNext={advance}
          />
        )}
      </QuestionView>
    </div>
  );
}

function Retry(): JSX.Element {
  return (
    <div class="retry" ref={(box) => box?.scrollIntoView({ block: 'nearest' })}>
      <p class="verdict">
        <Glyph name="again" />
        {t('secondTry')}
      </p>
    </div>
  );
}
