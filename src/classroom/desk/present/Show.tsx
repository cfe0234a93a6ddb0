import type { JSX, TargetedMouseEvent } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../document/page.ts';
import { positionOfKey, useKeys } from '../../../ui/use-keys.ts';
import { freshSeed } from '../../../document/random.ts';
import type { Quiz } from '../../../play/assignments/quiz.ts';
import { Dialog } from '../Dialog.tsx';
import { Slide } from './Slide.tsx';

/** A presenter's clicker sends the page keys. */
const ONWARD = [' ', 'Enter', 'ArrowRight', 'PageDown'];
const BACKWARD = ['ArrowLeft', 'PageUp'];

interface Props {
  quiz: Quiz;
  teams: number;
  onClose: () => void;
}

export function Show({ quiz: { title, lang, challenges }, teams, onClose }: Props): JSX.Element {
  // Each question takes two steps: it is asked, and then revealed.
  const [step, setStep] = useState(0);
  const [scores, setScores] = useState<number[]>(Array(teams).fill(0));
  const [seed] = useState(freshSeed);
  const end = challenges.length * 2;
  const index = Math.floor(step / 2);
  const challenge = challenges[index];
  const isRevealed = step % 2 === 1;

  const go = (by: number): void => setStep((now) => Math.max(0, Math.min(end, now + by)));
  const award = (team: number, points: number): void =>
    setScores((now) => now.map((score, at) => (at === team ? Math.max(0, score + points) : score)));
  useKeys((key, target) => {
    const isButtons = (key === ' ' || key === 'Enter') && target.matches('a, audio, button');
    const by = isButtons ? 0 : Number(ONWARD.includes(key)) - Number(BACKWARD.includes(key));
    go(by);
    award(positionOfKey(key), 1);
    return by !== 0;
  });
  // After a click the space bar must go on, and not press the same button again.
  const releaseFocus = ({ detail, currentTarget }: TargetedMouseEvent<HTMLElement>): void => {
    if (detail > 0) currentTarget.closest<HTMLElement>('.frame')?.focus();
  };

  return (
    <Dialog title={title} projector onClose={onClose}>
      <div class="slide" tabIndex={0} role="group" aria-label={title} aria-live="polite">
        {challenge ? (
          <Slide key={index} {...{ challenge, lang, seed, isRevealed }} />
        ) : (
          <h3 class="finale">{finaleOf(scores)}</h3>
        )}
      </div>
      <div class="show-bar" onClick={releaseFocus}>
        {scores.map((score, team) => (
          <div key={team} class={`team palette-${team}`}>
            <button
              type="button"
              title={t('givePoint', { number: team + 1 })}
              onClick={() => award(team, 1)}
            >
              {t('team', { number: team + 1 })} <b>{score}</b>
            </button>
            <button
              type="button"
              aria-label={t('takePoint', { number: team + 1 })}
              onClick={() => award(team, -1)}
            >
              −
            </button>
          </div>
        ))}
        <div class="steering">
          <p class="caption">
            {challenge && t('position', { number: index + 1, count: challenges.length })}
            <span class="keys">{t(teams > 0 ? 'keysWithTeams' : 'keys', { count: teams })}</span>
          </p>
          <button type="button" class="button quiet" onClick={() => go(-1)}>
            {t('stepBack')}
          </button>
          <button type="button" class="button" onClick={() => (challenge ? go(1) : onClose())}>
            {t(!challenge ? 'closeDialog' : isRevealed ? 'next' : 'giveUp')}
          </button>
        </div>
      </div>
    </Dialog>
  );
}

function finaleOf(scores: number[]): string {
  const best = Math.max(...scores);
  if (scores.length === 0) return t('theEnd');
  return scores.filter((score) => score === best).length > 1
    ? t('aTie')
    : t('teamWins', { number: scores.indexOf(best) + 1 });
}
