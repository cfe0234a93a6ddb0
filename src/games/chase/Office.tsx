import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ChaseData } from '../../../schemas/atlas.ts';
import type { ChaseSave } from '../../../schemas/chase-save.ts';
import type { GameData } from '../../../schemas/site.ts';
import { mediaUrl } from '../atlas/pictures.ts';
import { readPreferences, savePreferences } from '../atlas/preferences.ts';
import { Heading } from '../../ui/Heading.tsx';
import { siteRoot, t } from '../../document/page.ts';
import { Switch } from '../../ui/Switch.tsx';
import { TopicPicker } from '../../play/pools/TopicPicker.tsx';
import type { Store } from '../../storage/store.ts';
import { Medals, Rank } from './Rank.tsx';
import type { OfficeNotice } from './use-chase.ts';

interface Props {
  page: GameData<ChaseData>;
  save: ChaseSave;
  store: Store;
  lang: string;
  notice: OfficeNotice | undefined;
  firstBank: string;
  onOpen: (continent: string, bank: string) => void;
  onResume: () => void;
}

export function Office({
  page: {
    topics,
    game: { gang, sheets },
  },
  save: { career, open },
  store,
  lang,
  notice,
  firstBank,
  onOpen,
  onResume,
}: Props): JSX.Element {
  const [preferences, setPreferences] = useState(() => readPreferences(store));
  const [bank, setBank] = useState(firstBank);
  const banks = topics.filter(({ topic, listed }) => listed || topic.slug === firstBank);
  return (
    <div class="office">
      <a class="back" href={siteRoot.href}>
        {t('home')}
      </a>
      <section class="file wanted">
        <img src={mediaUrl(gang.thief.face)} alt="" width="120" height="120" />
        <div>
          <span class="stamp">{t('wanted')}</span>
          <Heading lang={lang}>{gang.thief.name}</Heading>
          <p>{t('chaseBlurb')}</p>
        </div>
        <Rank career={career} />
      </section>
      <section class="file cases">
        {notice && (
          <p class="notice" role="alert">
            {t(notice)}
          </p>
        )}
        {open && (
          <button type="button" class="button resume" onClick={onResume}>
            {t('resumeCase')}
          </button>
        )}
        <h2>{t('pickContinent')}</h2>
        <ul class="continents">
          {sheets.map(({ continent, name }) => (
            <li key={continent}>
              <button type="button" class="tile" onClick={() => onOpen(continent, bank)}>
                <span lang={lang}>{name}</span>
                {career.continents.includes(continent) && (
                  <span class="gain" role="img" aria-label={t('stampSolved')}>
                    ★
                  </span>
                )}
              </button>
            </li>
          ))}
        </ul>
        {banks.length > 0 && (
          <TopicPicker topics={banks} slug={bank} own={t('geography')} onPick={setBank} />
        )}
        <div>
          <Switch
            label={t('useTimer')}
            on={preferences.timer}
            onChange={(timer) => setPreferences(savePreferences(store, { timer }))}
          />
          <Switch
            label={t('skipPictures')}
            on={preferences.skipPictures}
            onChange={(skipPictures) => setPreferences(savePreferences(store, { skipPictures }))}
          />
        </div>
      </section>
      <section class="file">
        <h2>{t('medals')}</h2>
        <Medals career={career} />
      </section>
      <section class="file">
        <h2>{t('theGang')}</h2>
        <ul class="gang">
          {gang.henchmen.map(({ id, name, face }) => (
            <li key={id}>
              {career.met.includes(id) ? (
                <img src={mediaUrl(face)} alt="" loading="lazy" width="120" height="120" />
              ) : (
                <span aria-hidden="true">?</span>
              )}
              {career.met.includes(id) ? <b lang={lang}>{name}</b> : t('notMet')}
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
