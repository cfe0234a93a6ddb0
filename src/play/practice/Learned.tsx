import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../document/page.ts';
import { countAtLevel } from '../pools/levels.ts';
import { countLearned } from '../../storage/answers.ts';
import type { Supply } from './prepare.ts';

export function Learned({ supply: { topic, files, records } }: { supply: Supply }): JSX.Element {
  const count = countAtLevel(topic, null);
  const [known, setKnown] = useState<number>();
  useEffect(() => {
    files.poolIndex().then(
      ({ parts }) => {
        setKnown(countLearned(records(), parts));
      },
      // Without the index, the number of questions stands in for the count.
      () => undefined,
    );
  }, [files, records]);
  return (
    <label class="learned">
      <progress value={known ?? 0} max={count} />
      {known ? t('learned', { known, count }) : t('questions', { count })}
    </label>
  );
}
