import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Loading } from '../../../ui/Loading.tsx';
import { t } from '../../../document/page.ts';
import type { Selection } from '../../../play/assignments/quiz.ts';
import { openSelection } from '../open-selection.ts';
import { Picks } from '../Picks.tsx';
import { QuizPicker } from '../QuizPicker.tsx';
import type { Drafts } from '../use-drafts.ts';
import { Show } from './Show.tsx';

const TEAM_COUNTS = [0, 2, 3, 4, 5, 6];

export function Present({ drafts }: { drafts: Drafts }): JSX.Element {
  const [teams, setTeams] = useState(0);
  // Each press of Start makes a new one, and so loads afresh.
  const [shown, setShown] = useState<Selection>();
  return (
    <section class="card stack choices lone">
      <h2>{t('presentHeading')}</h2>
      <p>{t('presentHelp')}</p>
      <QuizPicker drafts={drafts} onChange={() => setShown(undefined)}>
        {(selection) => (
          <>
            <Picks
              legend={t('teams')}
              choices={TEAM_COUNTS.map((value) => ({
                value,
                label: value > 0 ? String(value) : t('noTeams'),
              }))}
              value={teams}
              onPick={setTeams}
            />
            <button type="button" class="button" onClick={() => setShown({ ...selection })}>
              {t('start')}
            </button>
          </>
        )}
      </QuizPicker>
      {shown && (
        <Loading key={shown} load={() => openSelection(shown)}>
          {(quiz) => <Show quiz={quiz} teams={teams} onClose={() => setShown(undefined)} />}
        </Loading>
      )}
    </section>
  );
}
