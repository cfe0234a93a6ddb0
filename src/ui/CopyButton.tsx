import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../document/page.ts';

/** Give it a new `key` for each text. */
export function CopyButton({ text, label }: { text: string; label: string }): JSX.Element {
  const [outcome, setOutcome] = useState<'copied' | 'copyByHand'>();
  // A page without HTTPS has no clipboard, and a frame may be refused it.
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('copied');
    } catch {
      setOutcome('copyByHand');
    }
  };
  return (
    <button type="button" class="button" aria-live="polite" onClick={() => void copy()}>
      {outcome ? t(outcome) : label}
    </button>
  );
}
