import type { JSX } from 'preact';
import { Icon } from '../../ui/art/Icon.tsx';
import { t } from '../../document/page.ts';
import type { Answering } from './answering.ts';

/** A keyboard that corrects or completes would give answers away, or change them. */
export function takeAsTyped(field: HTMLInputElement | null): void {
  // Set as attributes: the properties of the same names are booleans, to which "off" is true.
  for (const name of ['autocomplete', 'autocorrect', 'autocapitalize'])
    field?.setAttribute(name, 'off');
  for (const name of ['spellcheck', 'writingsuggestions']) field?.setAttribute(name, 'false');
  field?.setAttribute('maxlength', '1000');
}

export function TypedAnswer({
  challenge,
  lang,
  response,
  result,
  onChange,
}: Answering<'text' | 'number'>): JSX.Element {
  // A phone's number pad may lack a minus sign, or have another language's decimal mark.
  const numbers = challenge.kind === 'number' ? challenge.accepted : [];
  const digitsSuffice = numbers[0] && numbers.every(({ text }) => /^\d+$/.test(text));
  const verdict = result && (result.right ? 'right' : 'wrong');
  return (
    <div class={`typed ${verdict ?? ''}`}>
      <input
        ref={takeAsTyped}
        type="text"
        lang={lang}
        dir="auto"
        inputMode={digitsSuffice ? 'numeric' : 'text'}
        enterkeyhint="done"
        aria-label={t(challenge.kind)}
        aria-describedby="prompt"
        value={response[0] ?? ''}
        disabled={result !== undefined}
        onInput={({ currentTarget }) => {
          onChange([currentTarget.value]);
        }}
      />
      {verdict ? <Icon name={verdict} /> : numbers[0]?.unit}
    </div>
  );
}
