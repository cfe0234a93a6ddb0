import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Assignment } from '../../../../schemas/desk.ts';
import { Loading } from '../../../ui/Loading.tsx';
import { siteRoot, t } from '../../../document/page.ts';
import { library } from '../../../play/assignments/library.ts';
import { fragmentOf } from '../../link.ts';
import { needsReload } from '../../../document/stale-page.ts';
import { CopyButton } from '../../../ui/CopyButton.tsx';
import { download } from '../../../document/download.ts';
import { drawer } from '../device.ts';
import { Dialog } from '../Dialog.tsx';
import { openSelection } from '../open-selection.ts';
import { StorageFull } from '../StorageFull.tsx';
import { forPupils } from './for-pupils.ts';
import { handoutOf } from './handout.ts';
import type { QrCode } from './qr.ts';

/** The format holds 2,953, but a phone at the back of the room cannot tell such small squares apart. */
const MOST_IN_QR_CODE = 1_800;
/** Mail, chat and learning platforms cut longer links. */
const MOST_IN_LINK = 8_000;

const LANDING = new URL('shared/', siteRoot).href;

interface Made {
  title: string;
  count: number;
  link: string;
  qr: QrCode | undefined;
}

async function make(chosen: Assignment): Promise<Made | undefined> {
  const assignment = await forPupils(chosen, library);
  const fragment = fragmentOf(assignment);
  if (!fragment) return undefined;
  const link = LANDING + fragment;
  const quiz = await openSelection(assignment);
  const drawing = await import('./qr.ts').catch(needsReload);
  drawer.putHandout(handoutOf(quiz, Date.now()));
  const qr = link.length <= MOST_IN_QR_CODE ? drawing.qrCodeOf(link) : undefined;
  return { title: quiz.title, count: quiz.challenges.length, link, qr };
}

export function SharedLink({ assignment }: { assignment: Assignment }): JSX.Element {
  return (
    <section class="card stack">
      <Loading load={() => make(assignment)}>
        {(made) =>
          made ? (
            <Ways {...made} />
          ) : (
            <p class="notice" role="alert">
              {t('tooLargeToShare')}
            </p>
          )
        }
      </Loading>
    </section>
  );
}

function Ways({ title, count, link, qr }: Made): JSX.Element {
  const [isProjected, setProjected] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    // On a phone the link stands below the choices.
    heading.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, []);
  const fitsLink = link.length <= MOST_IN_LINK;
  const saveFile = (): void =>
    download(title, 'txt', `${t('fileInstruction', { address: LANDING })}\n\n${link}\n`);

  return (
    <>
      <h2 ref={heading} tabIndex={-1}>
        <bdi>{title}</bdi> <span class="caption">{t('questions', { count })}</span>
      </h2>
      <StorageFull />
      {/^(localhost|127\.0\.0\.1)$/.test(location.hostname) && (
        <p class="notice">{t('onlyHere')}</p>
      )}
      {qr ? (
        <Qr {...qr} />
      ) : (
        <p class="notice">{t(fitsLink ? 'tooLongForQr' : 'tooLongForLink')}</p>
      )}
      {fitsLink && (
        <label class="field">
          {t('linkLabel')}
          <input
            type="text"
            readOnly
            value={link}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </label>
      )}
      <div class="buttons">
        {fitsLink && <CopyButton text={link} label={t('copyLink')} />}
        {qr && (
          <button type="button" class="button quiet" onClick={() => setProjected(true)}>
            {t('showLarge')}
          </button>
        )}
        <button type="button" class={`button ${fitsLink ? 'quiet' : ''}`} onClick={saveFile}>
          {t('saveAsFile')}
        </button>
      </div>
      <p class="caption">{t('stepCodes')}</p>
      {isProjected && qr && (
        <Dialog title={title} projector onClose={() => setProjected(false)}>
          <Qr {...qr} />
          <p class="scan">{t('scanToPlay')}</p>
        </Dialog>
      )}
    </>
  );
}

function Qr({ size, path }: QrCode): JSX.Element {
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t('qrLabel')}>
      <rect width={size} height={size} fill="#fff" />
      <path d={path} shape-rendering="crispEdges" />
    </svg>
  );
}
