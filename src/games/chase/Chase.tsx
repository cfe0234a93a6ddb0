import type { JSX } from 'preact';
import type { ChaseData } from '../../../schemas/atlas.ts';
import { COUNTRIES_SLUG } from '../../../schemas/clues.ts';
import type { GameData } from '../../../schemas/site.ts';
import { readPreferences } from '../atlas/preferences.ts';
import { Loading } from '../../ui/Loading.tsx';
import { Unsaved } from '../../ui/Notices.tsx';
import { t } from '../../document/page.ts';
import type { Store } from '../../storage/store.ts';
import { Briefing } from './Briefing.tsx';
import { CaseBar } from './CaseBar.tsx';
import { topicOf } from './dossier.ts';
import { Encounter } from './Encounter.tsx';
import { Ending } from './Ending.tsx';
import type { Wanted } from './link.ts';
import { Meeting } from './Meeting.tsx';
import { Office } from './Office.tsx';
import { Outcome } from './Outcome.tsx';
import { isClosed, stepIndex } from './rules.ts';
import type { Scene } from './scene.ts';
import { useChase } from './use-chase.ts';

interface Props {
  page: GameData<ChaseData>;
  store: Store;
  /** The case that the page's link asks for. */
  linked: Wanted | 'broken' | undefined;
}

export function Chase({ page, store, linked }: Props): JSX.Element {
  const { save, place, catchUps, load, onMove, onLeave, onOpen, onResume } = useChase(
    page,
    store,
    linked,
  );
  const { career, open } = save;
  const lang = topicOf(page, COUNTRIES_SLUG)?.lang ?? 'en';
  return (
    <>
      <h1 class="unseen">{t('chaseTitle')}</h1>
      <Unsaved store={store} />
      {'wanted' in place ? (
        <Loading key={place.wanted.seed} load={() => load(place.wanted)}>
          {(dossier) =>
            open && (
              <CaseView
                key={catchUps}
                scene={{ state: open, career, dossier, gang: page.game.gang, lang, onMove }}
                timed={readPreferences(store).timer}
                onLeave={onLeave}
              />
            )
          }
        </Loading>
      ) : (
        <Office
          page={page}
          save={save}
          store={store}
          lang={lang}
          notice={place.notice}
          firstBank={typeof linked === 'object' ? linked.bank : ''}
          onOpen={onOpen}
          onResume={onResume}
        />
      )}
    </>
  );
}

function CaseView({
  scene,
  timed,
  onLeave,
}: {
  scene: Scene;
  timed: boolean;
  onLeave: () => void;
}): JSX.Element {
  const { state, dossier } = scene;
  const step = stepIndex(state);
  return (
    <div class="case" data-phase={state.phase}>
      <CaseBar scene={scene} onLeave={onLeave} />
      {state.phase === 'briefing' && <Briefing {...scene} />}
      {state.phase === 'meeting' && <Meeting key={step} {...scene} />}
      {(state.phase === 'asking' || state.phase === 'answered') && (
        <Loading key={step} load={() => dossier.question(state)}>
          {(asked) =>
            asked ? (
              <Encounter scene={scene} timed={timed} {...asked} />
            ) : (
              <section class="file">
                <Outcome scene={scene} />
              </section>
            )
          }
        </Loading>
      )}
      {isClosed(state) && <Ending scene={scene} onLeave={onLeave} />}
    </div>
  );
}
