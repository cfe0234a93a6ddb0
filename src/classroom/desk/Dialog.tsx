import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '../../ui/art/Icon.tsx';
import { t } from '../../document/page.ts';

interface Props {
  title: string;
  /** Fills the window, and offers the whole screen. */
  projector?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, projector, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    (frame.current?.querySelector('textarea') ?? frame.current)?.focus();
  }, []);
  const toggleScreen = async (): Promise<void> => {
    await (document.fullscreenElement
      ? document.exitFullscreen()
      : frame.current?.requestFullscreen());
    frame.current?.focus();
  };

  return (
    <dialog
      ref={dialog}
      class={projector ? 'projector' : 'card'}
      aria-label={title}
      onClose={onClose}
    >
      <div ref={frame} class="frame" tabIndex={-1}>
        <div class="dialog-top">
          <h2 dir="auto">{title}</h2>
          {projector && document.fullscreenEnabled && (
            <button type="button" class="plain" onClick={() => void toggleScreen()}>
              {t('fullScreen')}
            </button>
          )}
          <button type="button" class="icon-button" onClick={() => dialog.current?.close()}>
            <Icon name="wrong" label={t('closeDialog')} />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
