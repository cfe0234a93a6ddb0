import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Handout } from '../../../../schemas/desk.ts';
import { t } from '../../../document/page.ts';
import { site } from '../../../play/assignments/site.ts';
import { download } from '../../../document/download.ts';
import { FileButton } from '../../../ui/FileButton.tsx';
import { drawer } from '../device.ts';
import { StorageFull } from '../StorageFull.tsx';
import { useOtherTabs } from '../use-other-tabs.ts';
import { ClassTable } from './ClassTable.tsx';
import { csvOf } from './csv.ts';
import { findCodes, type Finding } from './find-codes.ts';
import { Findings } from './Findings.tsx';
import { tally } from './tally.ts';

const MOST_CHARACTERS = 1_000_000;
const MOST_CODES = 2_000;
const MOST_STRAYS_LISTED = 20;

function captionOf({ title, time, questions }: Handout): string {
  const when = new Date(time).toLocaleString(site.lang, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return [title, t('questions', { count: questions.length }), when].join(' · ');
}

function aboutStray({ line, excerpt, result }: Finding, handouts: Handout[]): string {
  if (typeof result === 'string')
    return t(result === 'tooNew' ? 'codeTooNew' : 'codeDamaged', { line, excerpt });
  const other = handouts.find(({ fingerprint }) => fingerprint === result.fingerprint);
  const { name } = result;
  return other ? t('codeOfOther', { name, title: captionOf(other) }) : t('codeOfUnknown', { name });
}

export function Results(): JSX.Element {
  const [handouts, setHandouts] = useState(() => drawer.handouts());
  const [chosen, setChosen] = useState(handouts[0]?.fingerprint);
  useOtherTabs(() => setHandouts(drawer.handouts()));
  const handout = handouts.find(({ fingerprint }) => fingerprint === chosen) ?? handouts[0];
  if (!handout)
    return (
      <section class="card stack lone">
        <h2>{t('noResultsYet')}</h2>
        <p>{t('shareFirst')}</p>
        <a class="button" href="#share">
          {t('shareHeading')}
        </a>
      </section>
    );

  const forget = (): void => {
    if (!confirm(t('forgetSure', { title: handout.title }))) return;
    drawer.removeHandout(handout);
    const left = drawer.handouts();
    setHandouts(left);
    setChosen(left[0]?.fingerprint);
  };
  return (
    <>
      <div class="which-handout">
        <label class="field">
          {t('whichQuiz')}
          <select
            value={handout.fingerprint}
            onChange={({ currentTarget }) => setChosen(Number(currentTarget.value))}
          >
            {handouts.map((each) => (
              <option key={each.fingerprint} value={each.fingerprint}>
                {captionOf(each)}
              </option>
            ))}
          </select>
        </label>
        <button type="button" class="plain" onClick={forget}>
          {t('deleteDraft')}
        </button>
      </div>
      <Marking key={handout.fingerprint} handout={handout} handouts={handouts} />
    </>
  );
}

function Marking({ handout, handouts }: { handout: Handout; handouts: Handout[] }): JSX.Element {
  const [pasted, setPasted] = useState(() => drawer.codes(handout));
  useOtherTabs(() => setPasted(drawer.codes(handout)));
  const [isTooLong, setTooLong] = useState(false);
  const result = useMemo(() => tally(handout, pasted, site.lang), [pasted]);
  const { pupils, repeats, strays } = result;
  const change = (text: string, shown = pasted): void => {
    const isPastLimit = text.length > MOST_CHARACTERS || findCodes(text).length > MOST_CODES;
    setTooLong(isPastLimit);
    if (isPastLimit) return;
    drawer.putCodes(handout, text, shown);
    setPasted(drawer.codes(handout));
  };
  const addFiles = async (files: File[]): Promise<void> => {
    if (files.some(({ size }) => size > MOST_CHARACTERS)) return setTooLong(true);
    // A dropped folder cannot be read. Its name stands in the text, so the teacher sees that it came.
    const texts = await Promise.all(files.map((file) => file.text().catch(() => file.name)));
    // More may have been pasted while the files were read.
    const present = drawer.codes(handout);
    const filled = [present, ...texts].map((text) => text.trim()).filter(Boolean);
    change(filled.join('\n'), present);
  };

  return (
    <>
      <section
        class="card stack"
        onDrop={({ dataTransfer }) => {
          if (dataTransfer?.files.length) void addFiles([...dataTransfer.files]);
        }}
      >
        <label class="field">
          {t('codesLabel')}
          <textarea
            rows={4}
            value={pasted}
            spellcheck={false}
            placeholder={t('codesHelp')}
            onInput={({ currentTarget }) => change(currentTarget.value)}
          />
        </label>
        <StorageFull />
        <div class="tally">
          <div role="status">
            <p>
              <b>{t('pupilsCounted', { count: pupils.length })}</b>{' '}
              {repeats > 0 && t('repeatsCounted', { count: repeats })}
            </p>
          </div>
          <div class="buttons">
            <FileButton
              label={t('addCodeFiles')}
              multiple
              onFiles={(files) => void addFiles(files)}
            />
            <button
              type="button"
              class="button"
              disabled={pupils.length === 0}
              onClick={() => download(handout.title, 'csv', csvOf(result, t, navigator.language))}
            >
              {t('downloadCsv')}
            </button>
          </div>
        </div>
        <div class="stack strays" aria-live="polite">
          {isTooLong && <p class="notice">{t('tooMuchText')}</p>}
          {strays.slice(0, MOST_STRAYS_LISTED).map((stray, index) => (
            <p key={index} class="notice">
              {aboutStray(stray, handouts)}
            </p>
          ))}
          {strays.length > MOST_STRAYS_LISTED && (
            <p class="caption">{t('andMore', { count: strays.length - MOST_STRAYS_LISTED })}</p>
          )}
        </div>
        <p class="caption">{t('notProof')}</p>
      </section>
      {pupils.length > 0 && (
        <>
          <ClassTable tally={result} />
          <Findings tally={result} />
        </>
      )}
    </>
  );
}
