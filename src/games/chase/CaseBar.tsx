import type { JSX } from 'preact';
import { Icon } from '../../ui/art/Icon.tsx';
import { t } from '../../document/page.ts';
import { stepOf } from './rules.ts';
import { cityOf, type Scene } from './scene.ts';

export function CaseBar({ scene, onLeave }: { scene: Scene; onLeave: () => void }): JSX.Element {
  const { hours, allowed, cities, phase, last } = scene.state;
  const { city } = stepOf(scene.state);
  const change = phase === 'answered' ? last.change : 0;
  return (
    <div class="case-bar">
      <button type="button" class="icon-button" title={t('toOffice')} onClick={onLeave}>
        <Icon name="home" label={t('toOffice')} />
      </button>
      <div class="whereabouts">
        <strong lang={scene.lang}>{cityOf(scene).capital}</strong>
        <span
          class="stops"
          role="img"
          aria-label={t('cityOf', { number: city + 1, count: cities.length })}
        >
          {cities.map((iso, at) => (
            <i key={iso} class={at <= city ? 'reached' : ''} />
          ))}
        </span>
      </div>
      <div class={`clock ${hours <= 2 ? 'low' : ''}`} data-hours={hours}>
        <svg viewBox="0 0 32 32" aria-hidden="true">
          <circle cx="16" cy="16" r="14" />
          <circle
            class="left"
            cx="16"
            cy="16"
            r="6"
            pathLength={1}
            stroke-dasharray={`${Math.min(1, hours / allowed)} 1`}
          />
        </svg>
        {t('hoursLeft', { count: hours })}
        {change !== 0 && (
          <b class={change > 0 ? 'gain' : 'loss'} aria-hidden="true">
            {change > 0 ? '+' : '−'}
            {Math.abs(change)}
          </b>
        )}
      </div>
    </div>
  );
}
