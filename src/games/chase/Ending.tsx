import type { JSX } from 'preact';
import { Heading } from '../../ui/Heading.tsx';
import { t } from '../../document/page.ts';
import { rankOf } from './career.ts';
import { GoOn } from '../../ui/GoOn.tsx';
import { Mugshot } from './Mugshot.tsx';
import { Rank } from './Rank.tsx';
import { RouteMap } from './RouteMap.tsx';
import { cityOf, lineOf, lootOf, routeOf, type Scene } from './scene.ts';

export function Ending({ scene, onLeave }: { scene: Scene; onLeave: () => void }): JSX.Element {
  const {
    state,
    career,
    dossier,
    gang: { thief },
    lang,
  } = scene;
  const isSolved = state.phase === 'solved';
  const rank = rankOf(career);
  return (
    <>
      <section class={`file ending ${state.phase}`}>
        <span class="stamp">{t(isSolved ? 'stampSolved' : 'stampEscaped')}</span>
        <Heading>
          {t(isSolved ? 'arrested' : 'escaped', { name: thief.name, city: cityOf(scene).capital })}
        </Heading>
        <Mugshot villain={thief} lang={lang}>
          {lineOf(isSolved ? thief.foiled : thief.gloats, state)}
        </Mugshot>
        <p>
          {t(isSolved ? 'recovered' : 'stillMissing', { loot: lootOf(scene) })}{' '}
          <strong>
            {t('score', {
              right: state.results.filter(Boolean).length,
              count: state.results.length,
            })}
          </strong>
        </p>
        {isSolved && rank.from === career.solved && (
          <p class="promotion">★ {t('promoted', { rank: t(rank.name) })}</p>
        )}
        <Rank career={career} />
        <RouteMap sheet={dossier.sheet} route={routeOf(state)} ratio={1.7} />
      </section>
      <div class="actions">
        <GoOn onPress={onLeave}>{t('nextCase')}</GoOn>
      </div>
    </>
  );
}
