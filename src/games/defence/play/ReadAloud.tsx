import type { JSX, RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../../document/page.ts';
import { Glyph } from '../art/Glyph.tsx';

const speech = globalThis.speechSynthesis as SpeechSynthesis | undefined;

/** A voice that is not local would send the question to a server. */
function localVoice(lang: string): SpeechSynthesisVoice | undefined {
  const language = (tag: string): string => tag.toLowerCase().replace(/[-_].*/, '');
  return speech
    ?.getVoices()
    .find((voice) => voice.localService && language(voice.lang) === language(lang));
}

/** What a screen reader would say: "4 apples", and not each apple. */
function spokenText(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? '';
  if (node.matches('[aria-hidden=true], annotation')) return '';
  const text =
    node.getAttribute('aria-label') ??
    node.getAttribute('alt') ??
    [...node.childNodes].map(spokenText).join('');
  return node.matches('p, div, li, br, .caption') ? `${text} ` : text;
}

interface Props {
  lang: string;
  view: RefObject<HTMLElement>;
  onSpeak: () => void;
}

/** Reads the question and its options, or the feedback once there is some. */
export function ReadAloud({ lang, view, onSpeak }: Props): JSX.Element | null {
  const [voice, setVoice] = useState(() => localVoice(lang));
  useEffect(() => {
    if (!speech) return undefined;
    speech.onvoiceschanged = () => setVoice(localVoice(lang));
    return () => speech.cancel();
  }, []);
  if (!voice) return null;

  const speak = (): void => {
    const find = (selector: string): Element[] => [
      ...(view.current?.querySelectorAll(selector) ?? []),
    ];
    const feedback = find('.feedback');
    speech?.cancel();
    for (const part of feedback.length > 0
      ? feedback
      : find('#prompt > *, .place-label, .tile:enabled > .rich')) {
      const text = spokenText(part).trim();
      if (text)
        speech?.speak(
          Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.9 }),
        );
    }
    onSpeak();
  };
  return (
    <button type="button" class="button quiet round" aria-label={t('readAloud')} onClick={speak}>
      <Glyph name="speak" />
    </button>
  );
}
