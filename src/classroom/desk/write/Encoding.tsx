import type { JSX } from 'preact';
import { t } from '../../../document/page.ts';

const BY_REGION = [
  ['windows-1252', 'encodingWestern'],
  ['macintosh', 'encodingMac'],
  ['windows-1250', 'encodingCentral'],
  ['windows-1257', 'encodingBaltic'],
  ['windows-1251', 'encodingCyrillic'],
] as const;
const BY_LANGUAGE = [
  ['windows-1253', 'el'],
  ['windows-1254', 'tr'],
  ['windows-1255', 'he'],
  ['windows-1256', 'ar'],
  ['windows-874', 'th'],
  ['windows-1258', 'vi'],
  ['shift_jis', 'ja'],
  ['gb18030', 'zh-Hans'],
  ['big5', 'zh-Hant'],
  ['euc-kr', 'ko'],
] as const;

function languageName(code: string): string {
  const name =
    new Intl.DisplayNames(document.documentElement.lang, { type: 'language' }).of(code) ?? code;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

interface Props {
  file: string;
  encoding: string | undefined;
  sample: string;
  onPick: (encoding: string) => void;
}

/** No encoding is guessed, so the teacher tries them until the letters look right. */
export function Encoding({ file, encoding = '', sample, onPick }: Props): JSX.Element {
  const choices = [
    ...BY_REGION.map(([name, label]) => [name, t(label)]),
    ...BY_LANGUAGE.map(([name, code]) => [name, languageName(code)]),
  ];
  return (
    <div class="stack encoding">
      <label class="field">
        {t('encodingLabel', { file })}
        <span class="caption">{t('encodingHelp')}</span>
        <select value={encoding} onChange={({ currentTarget }) => onPick(currentTarget.value)}>
          <option value="" disabled>
            {t('encodingNone')}
          </option>
          {choices.map(([name, label]) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <output aria-label={t('encodingSample')} dir="auto">
        {sample}
      </output>
    </div>
  );
}
