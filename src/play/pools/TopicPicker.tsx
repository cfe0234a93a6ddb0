import type { JSX } from 'preact';
import type { Playable } from '../../../schemas/site.ts';
import { t } from '../../document/page.ts';

interface Props {
  topics: Playable[];
  /** The chosen topic's slug, or '' for the game's own questions. */
  slug: string;
  /** What to call the game's own questions, if it has any. */
  own?: string;
  onPick: (slug: string) => void;
}

/** Lets any bank supply a game's questions. */
export function TopicPicker({ topics, slug, own, onPick }: Props): JSX.Element {
  return (
    <label class="topic-picker">
      {t('questionsFrom')}
      <select value={slug} onChange={({ currentTarget }) => onPick(currentTarget.value)}>
        {own && <option value="">{own}</option>}
        {topics.map(({ topic, title }) => (
          <option key={topic.slug} value={topic.slug} lang={topic.lang}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}
