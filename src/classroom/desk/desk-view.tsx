import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon } from '../../ui/art/Icon.tsx';
import { siteRoot, t } from '../../document/page.ts';
import { keepOffline } from '../../play/assignments/scripts.ts';
import { site } from '../../play/assignments/site.ts';
import { wasMended } from './device.ts';
import { Present } from './present/Present.tsx';
import { Results } from './results/Results.tsx';
import { Share } from './share/Share.tsx';
import { useDrafts } from './use-drafts.ts';
import { Write } from './write/Write.tsx';
import './desk.css';

const TABS = ['write', 'share', 'results', 'present'] as const;

function openTab(): (typeof TABS)[number] {
  return TABS.find((name) => location.hash === `#${name}`) ?? 'write';
}

export function Desk(): JSX.Element {
  const [tab, setTab] = useState(openTab);
  const drafts = useDrafts();
  useEffect(() => {
    keepOffline([site.workers.reader, ...site.deskOnly]);
    addEventListener('hashchange', () => setTab(openTab()));
    // A file that misses its mark would otherwise replace the page.
    for (const type of ['dragover', 'drop'] as const)
      addEventListener(type, (event) => {
        if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
      });
  }, []);

  return (
    <>
      <div class="desk-top">
        <a class="icon-button" href={siteRoot.href}>
          <Icon name="home" label={t('allQuizzes')} />
        </a>
        <h1>{t('deskTitle')}</h1>
        <nav aria-label={t('deskTitle')}>
          {TABS.map((name) => (
            <a key={name} href={`#${name}`} aria-current={name === tab ? 'page' : undefined}>
              {t(`${name}Tab`)}
            </a>
          ))}
        </nav>
      </div>
      <div class="desk-work stack">
        {wasMended && (
          <p class="notice" role="status">
            {t('deskMended')}
          </p>
        )}
        {tab === 'write' && <Write drafts={drafts} />}
        {tab === 'share' && <Share drafts={drafts} />}
        {tab === 'results' && <Results />}
        {tab === 'present' && <Present drafts={drafts} />}
      </div>
    </>
  );
}
