import type { JSX } from 'preact';
import { t } from '../../document/page.ts';
import { drawer } from './device.ts';

export function StorageFull(): JSX.Element | null {
  return drawer.isSaving ? null : (
    <p class="notice alarm" role="alert">
      {t('storageFull')}
    </p>
  );
}
