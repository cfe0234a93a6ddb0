import type { JSX } from 'preact';
import type { Activity } from '../../../schemas/save.ts';
import { t } from '../../document/page.ts';
import { lastDays } from './figures.ts';

const DAYS = 28;
const HEIGHT = 90;

export function ActivityChart({
  activity,
  today,
}: {
  activity: Activity;
  today: number;
}): JSX.Element {
  const days = lastDays(activity, today, DAYS);
  const most = Math.max(10, ...days.map(({ right, wrong }) => right + wrong));
  const total = (key: 'right' | 'wrong'): number => days.reduce((sum, each) => sum + each[key], 0);
  const dateOf = (day: number): string =>
    new Date(day * 86_400_000).toLocaleDateString(document.documentElement.lang, {
      day: 'numeric',
      month: 'short',
      timeZone: 'UTC',
    });
  const summary = t('activitySummary', {
    count: total('right') + total('wrong'),
    right: total('right'),
  });
  return (
    <section class="card stack">
      <h2>{t('activity')}</h2>
      <svg
        class="activity"
        viewBox={`0 0 ${DAYS * 10} ${HEIGHT + 2}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={summary}
      >
        {days.map(({ day, right, wrong }, at) => (
          <g key={day}>
            <title>{`${dateOf(day)}: ${t('activitySummary', { count: right + wrong, right })}`}</title>
            <rect class="unmet" x={at * 10 + 1} y={HEIGHT} width={8} height={2} />
            <rect
              class="firm"
              x={at * 10 + 1}
              y={HEIGHT - (right / most) * HEIGHT}
              width={8}
              height={(right / most) * HEIGHT}
            />
            <rect
              class="missed"
              x={at * 10 + 3}
              y={HEIGHT - ((right + wrong) / most) * HEIGHT}
              width={4}
              height={(wrong / most) * HEIGHT}
            />
          </g>
        ))}
      </svg>
      <p class="axis caption">
        <span>{dateOf(today - DAYS + 1)}</span>
        <span>{t('today')}</span>
      </p>
      <p>{summary}</p>
    </section>
  );
}
