import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Received } from '../../../schemas/desk.ts';
import { t } from '../../document/page.ts';
import { playerOf } from '../../storage/players.ts';
import { store } from '../../storage/device.ts';
import { codeOf, NAME_LENGTH } from '../result-code.ts';
import { isText } from '../../storage/checks.ts';
import { firstAnswers } from '../../play/assignments/saved.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { download } from '../../document/download.ts';

const NICKNAME = 'received:nickname';

export function HandIn({ received }: { received: Received }): JSX.Element {
  const [typed, setTyped] = useState(
    () => [store.read(NICKNAME)].find(isText) ?? playerOf(store).name,
  );
  const name = typed.trim();
  const given = firstAnswers(store, received);
  const answers = received.ids.map((id) => given[id] ?? null);
  const done = answers.filter(Boolean).length;
  const right = answers.filter((answer) => answer === true).length;
  const code = codeOf({ fingerprint: received.fingerprint, name, answers });

  return (
    // The round's keys are heard on the document, and Enter would leave this screen.
    <section class="hand-in card stack" onKeyDown={(event) => event.stopPropagation()}>
      <h2>{t('yourCode')}</h2>
      <p>
        {done < answers.length
          ? t('answeredSoFar', { done, count: answers.length })
          : t('rightFirstTime', { right, count: done })}
      </p>
      <label class="field">
        {t('nameInCode')}
        <input
          type="text"
          value={typed}
          maxLength={NAME_LENGTH}
          autocomplete="off"
          dir="auto"
          onInput={({ currentTarget: { value } }) => {
            setTyped(value);
            store.write(NICKNAME, value);
          }}
        />
      </label>
      {name && (
        <>
          <p class="result-code" translate={false}>
            {code}
          </p>
          <div class="buttons">
            <CopyButton key={code} text={code} label={t('copyCode')} />
            <button
              type="button"
              class="button quiet"
              onClick={() => download(`${name} - ${received.title}`, 'txt', `${code}\n`)}
            >
              {t('saveAsFile')}
            </button>
          </div>
        </>
      )}
      <p class="caption">{t(name ? 'sendCode' : 'nameFirst')}</p>
    </section>
  );
}
