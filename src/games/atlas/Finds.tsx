import type { JSX } from 'preact';
import type { Sheet } from '../../../schemas/atlas.ts';
import { countryOfId } from '../../../schemas/clues.ts';
import type { Round } from '../../../schemas/save.ts';
import { Icon } from '../../ui/art/Icon.tsx';
import { t } from '../../document/page.ts';
import { mediaUrl } from './pictures.ts';

interface Props {
  round: Round;
  sheets: Sheet[];
  lang: string;
}

/** The countries of a finished round, each marked as found or missed. */
export function Finds({ round: { queue, results }, sheets, lang }: Props): JSX.Element {
  const countries = sheets.flatMap((sheet) => sheet.countries);
  return (
    <ul class="finds">
      {queue.map((id, index) => {
        const entry = countries.find(({ iso }) => iso === countryOfId(id));
        const verdict = results[index] ? 'right' : 'wrong';
        return (
          entry && (
            <li key={id} class={verdict}>
              <Icon name={verdict} label={t(verdict)} />
              <img class="flag-picture" src={mediaUrl(entry.flag)} alt="" width="24" height="18" />
              <span lang={lang}>{entry.name}</span>
            </li>
          )
        );
      })}
    </ul>
  );
}
