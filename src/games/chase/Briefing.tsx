import type { JSX } from 'preact';
import { Heading } from '../../ui/Heading.tsx';
import { t } from '../../document/page.ts';
import { GoOn } from '../../ui/GoOn.tsx';
import { Mugshot } from './Mugshot.tsx';
import { HOURS } from './rules.ts';
import { cityOf, lineOf, lootOf, type Scene } from './scene.ts';

export function Briefing(scene: Scene): JSX.Element {
  const {
    state,
    career,
    gang: { thief },
    dossier,
    lang,
    onMove,
  } = scene;
  const closed = career.solved + career.escaped;
  return (
    <>
      <section class="file briefing" data-tab={t('caseNumber', { number: closed + 1 })}>
        <span class="stamp">{t('urgent')}</span>
        <Heading>{t('stolen', { loot: lootOf(scene) })}</Heading>
        <Mugshot villain={thief} lang={lang} caption={t('leftNote')}>
          {lineOf(closed > 0 ? thief.again : thief.greets, state)}
        </Mugshot>
        <p>
          {t('orders', {
            city: cityOf(scene).capital,
            continent: dossier.name,
            count: state.cities.length,
          })}
        </p>
        <ul class="terms">
          <li>
            <b>⏱</b>
            {t('termsClock', { count: state.allowed })}
          </li>
          <li>
            <b class="loss">−{HOURS.wrongAnswer}</b>
            {t('termsAnswer')}
          </li>
          <li>
            <b class="loss">−{HOURS.wrongTrip}</b>
            {t('termsTrip')}
          </li>
          <li>
            <b class="gain">+{HOURS.threeInARow}</b>
            {t('termsStreak')}
          </li>
        </ul>
      </section>
      <div class="actions">
        <GoOn onPress={() => onMove({ name: 'go-on' })}>{t('takeCase')}</GoOn>
      </div>
    </>
  );
}
