import type { JSX } from 'preact';
import type { Entry, Sheet, SheetLink } from '../../../schemas/atlas.ts';
import { continentSlug } from '../../../schemas/clues.ts';
import { Heading } from '../../ui/Heading.tsx';
import { t } from '../../document/page.ts';
import { addressOf } from './address.ts';
import { boxAround, ChartView } from './ChartView.tsx';
import { STAGES } from './knowledge.ts';
import { mediaUrl } from './pictures.ts';

interface Props {
  entry: Entry;
  sheet: Sheet;
  link: SheetLink;
  names: Partial<Record<string, string>>;
  /** The countries that have a page. */
  asked: string[];
  stage: number;
  lang: string;
}

const FACTS = [
  'capital',
  'region',
  'languages',
  'currency',
  'phone',
  'plate',
  'landmark',
  'dish',
  'music',
  'person',
] as const;

export function CountryPage({
  entry,
  sheet: { chart },
  link,
  names,
  asked,
  stage,
  lang,
}: Props): JSX.Element {
  const { iso, name, flag, flagLooks, fact, silhouette, neighbours, similarFlags } = entry;
  const at = chart.shapes.find((shape) => shape.iso === iso)?.at ?? [0, 0];
  const box = boxAround(chart, [at], 1.4, 800);
  const others = (title: string, codes: string[]): JSX.Element | false =>
    codes.length > 0 && (
      <section>
        <h2>{title}</h2>
        <p class="chips" lang={lang}>
          {codes.map((code) =>
            asked.includes(code) ? (
              <a key={code} href={addressOf({ country: code.toLowerCase() })}>
                {names[code]}
              </a>
            ) : (
              <span key={code}>{names[code]}</span>
            ),
          )}
        </p>
      </section>
    );
  return (
    <article class="country">
      <a class="back" href={addressOf({ continent: continentSlug(link.continent) })} lang={lang}>
        {link.name}
      </a>
      <header>
        <img
          class="flag-picture"
          src={mediaUrl(flag)}
          alt={flagLooks}
          lang={lang}
          width="128"
          height="96"
        />
        <div>
          <Heading level={1} lang={lang}>
            {name}
          </Heading>
          <p class="caption">
            <i class={`mark stage-${stage}`} /> {t(STAGES[stage] ?? 'stageNew')}
          </p>
        </div>
      </header>
      {fact && (
        <p class="fact" lang={lang}>
          {fact}
        </p>
      )}
      <figure class="card">
        <ChartView
          chart={chart}
          box={box}
          label={t('onTheMap', { name })}
          attributesOf={(shape) => ({ class: shape.iso === iso ? 'this' : '' })}
        >
          <circle class="capital" cx={at[0]} cy={at[1]} r={7} />
        </ChartView>
        {silhouette && (
          <img src={mediaUrl(silhouette)} alt={t('itsShape')} width="500" height="500" />
        )}
      </figure>
      <dl class="card">
        {FACTS.map((key) => {
          const text = [entry[key] ?? []].flat().join(', ');
          return (
            text && (
              <div key={key}>
                <dt>{t(`${key}Fact`)}</dt>
                <dd lang={lang}>{text}</dd>
              </div>
            )
          );
        })}
      </dl>
      {others(t('neighbours'), neighbours)}
      {others(t('similarFlags'), similarFlags)}
    </article>
  );
}
