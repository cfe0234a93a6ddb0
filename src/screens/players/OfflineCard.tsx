import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { WorkerRequest, WorkerStatus } from '../../../schemas/offline.ts';
import type { Playable } from '../../../schemas/site.ts';
import { t } from '../../document/page.ts';
import { Switch } from '../../ui/Switch.tsx';
import { askWorker, offlineString } from '../../storage/offline-copy.ts';

export function OfflineCard({ topics }: { topics: Playable[] }): JSX.Element {
  const [status, setStatus] = useState<WorkerStatus>();
  const [waits, setWaits] = useState(0);
  const ask = async (request: WorkerRequest): Promise<void> => {
    setWaits((count) => count + 1);
    setStatus(await askWorker(request));
    setWaits((count) => count - 1);
  };
  const choose = (slug: string, keep: boolean): void => {
    setStatus(
      status && {
        ...status,
        optional: status.optional.map((each) =>
          each.slug === slug ? { ...each, kept: keep } : each,
        ),
      },
    );
    void ask({ name: 'keep', slug, keep });
  };
  useEffect(() => void ask({ name: 'status' }), []);
  return (
    <section class="card stack" id="offline">
      <h2>{t('offline')}</h2>
      <p role="status">{t(waits > 0 ? 'offlineSaving' : offlineString(status))}</p>
      {status?.optional.map(({ slug, bytes, kept }) => (
        <Switch
          key={slug}
          label={t('topicSize', {
            title: topics.find(({ topic }) => topic.slug === slug)?.title ?? slug,
            size: Math.ceil(bytes / 1e5) / 10,
          })}
          on={kept}
          onChange={(keep) => choose(slug, keep)}
        />
      ))}
      <p class="caption">{t('installAdvice')}</p>
    </section>
  );
}
