import type { GeographyPreferences } from '../../../schemas/chase-save.ts';
import type { Store } from '../../storage/store.ts';

export function readPreferences(store: Store): GeographyPreferences {
  const { skipPictures, timer } = (store.read('geography') ?? {}) as Record<string, unknown>;
  return { skipPictures: skipPictures === true, timer: timer === true };
}

export function savePreferences(
  store: Store,
  changes: Partial<GeographyPreferences>,
): GeographyPreferences {
  const preferences = { ...readPreferences(store), ...changes };
  store.write('geography', preferences);
  return preferences;
}
