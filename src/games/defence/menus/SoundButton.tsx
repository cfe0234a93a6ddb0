import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../document/page.ts';
import type { Store } from '../../../storage/store.ts';
import { Glyph } from '../art/Glyph.tsx';
import { changeRecord, readRecord } from '../saves.ts';
import { playSound, setSound } from '../sound.ts';

export function SoundButton({ store }: { store: Store }): JSX.Element {
  const [isOn, setOn] = useState(() => readRecord(store).sound);
  const toggle = (): void => {
    changeRecord(store, { sound: !isOn });
    setOn(!isOn);
    setSound(!isOn);
    playSound('right');
  };
  return (
    <button
      type="button"
      class="button quiet round sound-button"
      aria-label={t('soundEffects')}
      aria-pressed={isOn}
      onClick={toggle}
    >
      <Glyph name="music" />
    </button>
  );
}
