import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Player } from '../../../schemas/save.ts';
import { download } from '../../document/download.ts';
import { t } from '../../document/page.ts';
import { BACKUP_LIMITS, backupOf, restore, type Restored } from '../../storage/backup.ts';
import { newPlayerId, storeOf } from '../../storage/players.ts';
import { noteReminded } from '../../storage/reminder.ts';
import type { Store } from '../../storage/store.ts';
import { FileButton } from '../../ui/FileButton.tsx';

interface Props {
  store: Store;
  players: Player[];
  onRestored: () => void;
}

export function BackupCard({ store, players, onRestored }: Props): JSX.Element {
  const [result, setResult] = useState<{ outcome: Restored; text: string }>();
  const owners = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => owners.current?.scrollIntoView({ block: 'nearest' }), [result]);
  const playing = players.filter(({ id }) => id === store.profile);
  const hasGuest = players.some(({ name }) => name === '');
  const save = (whose: Player[]): void => {
    const label = whose.length === 1 ? whose[0]?.name.replace(/[^\p{L}\p{N}]+/gu, '-') : '';
    const name = ['quizmill', label, new Date().toISOString().slice(0, 10)].filter(Boolean);
    download(name.join('-'), 'json', JSON.stringify(backupOf(store, whose)));
    for (const { id } of whose) noteReminded(storeOf(store, id));
  };
  const merge = (text: string, ownerId?: string): void => {
    setResult({ outcome: restore(store, text, ownerId), text });
    onRestored();
  };
  const open = async ([file]: File[]): Promise<void> => {
    if (file) merge(file.size > BACKUP_LIMITS.bytes ? '' : await file.text());
  };
  return (
    <section class="card stack" id="backup">
      <h2>{t('backup')}</h2>
      <p>{t('backupWhy')}</p>
      <div class="buttons">
        {playing.length > 0 && (
          <button type="button" class="button" onClick={() => save(playing)}>
            {t('saveMine')}
          </button>
        )}
        {players.length > 1 && (
          <button type="button" class="button quiet" onClick={() => save(players)}>
            {t('saveAll')}
          </button>
        )}
        <FileButton
          accept=".json,application/json"
          label={t('openBackup')}
          onFiles={(files) => void open(files)}
        />
      </div>
      <div role="status">{result && <p class="notice">{t(result.outcome)}</p>}</div>
      {result?.outcome === 'whoseBackup' && (
        <div ref={owners} class="buttons">
          {players.map(({ id, name, picture }) => (
            <button
              key={id}
              type="button"
              class="button quiet"
              onClick={() => merge(result.text, id)}
            >
              <span aria-hidden="true">{picture}</span>
              <bdi>{name || t('guest')}</bdi>
            </button>
          ))}
          {!hasGuest && (
            <button
              type="button"
              class="button quiet"
              onClick={() => merge(result.text, newPlayerId())}
            >
              {t('someoneElse')}
            </button>
          )}
        </div>
      )}
    </section>
  );
}
