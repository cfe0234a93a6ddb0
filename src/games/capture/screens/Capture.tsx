import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { seekRelease } from '../../../storage/seek-release.ts';
import { Unsaved } from '../../../ui/Notices.tsx';
import { choiceOf, isLink, OPEN_WORLD, queryOf, saveNameOf, type Choice } from '../link.ts';
import { openWorld, type Site } from '../open-world.ts';
import { Playing } from './Playing.tsx';
import { Press } from './Press.tsx';
import { useLoaded } from '../../../ui/use-loaded.tsx';
import { Worlds } from './Worlds.tsx';

/** A link decides the world. Without one, the world that was left open opens again. */
function firstChoice({ data, store }: Site): Choice | undefined {
  const isLinked = isLink(location.search);
  const query = isLinked ? location.search : store.read(OPEN_WORLD);
  const choice = typeof query === 'string' ? choiceOf(query, data, !isLinked) : undefined;
  if (isLinked && !choice) seekRelease();
  return choice;
}

export function Capture({ site }: { site: Site }): JSX.Element {
  const [choice, setChoice] = useState(() => firstChoice(site));
  const [openings, setOpenings] = useState(0);
  const choose = (next?: Choice): void => {
    site.store.write(OPEN_WORLD, next && queryOf(next));
    history.replaceState(null, '', location.pathname);
    setChoice(next);
  };
  return choice ? (
    <Opening
      key={openings}
      site={site}
      choice={choice}
      onLeave={() => choose()}
      reopen={() => setOpenings(openings + 1)}
    />
  ) : (
    <Worlds site={site} isLinkBroken={isLink(location.search)} onChoose={choose} />
  );
}

interface OpeningProps {
  site: Site;
  choice: Choice;
  onLeave: () => void;
  reopen: () => void;
}

function Opening({ site, choice, onLeave, reopen }: OpeningProps): JSX.Element {
  const loaded = useLoaded(() => openWorld(site, choice));
  if ('notice' in loaded)
    return (
      <div class="column stalled">
        <h1>{site.t('captureTitle')}</h1>
        {loaded.notice}
        <Press onPress={onLeave}>{site.t('otherWorld')}</Press>
        <Unsaved store={site.store} />
      </div>
    );
  const restart = (): void => {
    site.store.write(saveNameOf(choice), undefined);
    reopen();
  };
  return <Playing {...{ site, onLeave, reopen }} open={loaded.value} onRestart={restart} />;
}
