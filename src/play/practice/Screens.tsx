import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { LoadFailed, Waiting } from '../../ui/Notices.tsx';
import { Play } from './Play.tsx';
import type { Supply } from './prepare.ts';
import { advance, stop } from './round.ts';
import type { Practising } from './use-practice.ts';

/** Every screen of a round but its setup. */
export function Screens({
  screen,
  show,
  giveAnswer,
  supply,
}: Practising & { supply: Supply }): JSX.Element | null {
  useLayoutEffect(() => {
    document.body.dataset.screen = screen.name;
    return () => delete document.body.dataset.screen;
  }, [screen.name]);

  switch (screen.name) {
    case 'setup':
      return null;
    case 'loading':
      return <Waiting />;
    case 'question':
      return (
        <Play
          round={screen.round}
          challenge={screen.challenge}
          lang={supply.langOf?.(screen.challenge.id) ?? supply.topic.lang}
          onAnswer={giveAnswer}
          onNext={() => show(advance(screen.round))}
          onStop={() => show(stop(screen.round))}
        />
      );
    case 'summary':
      return (
        <screen.View round={screen.round} misses={screen.misses} supply={supply} show={show} />
      );
    case 'failed':
      return <LoadFailed onRetry={screen.retry} />;
  }
}
