import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Playable } from '../../../../schemas/site.ts';
import { t } from '../../../document/page.ts';
import { TopicPicker } from '../../../play/pools/TopicPicker.tsx';
import { Glyph } from '../art/Glyph.tsx';
import { Sheet } from './Sheet.tsx';

interface Props {
  banks: Playable[];
  /** The topic of the latest game. */
  last: string | undefined;
  play: (slug: string) => void;
}

export function Banks({ banks, last, play }: Props): JSX.Element {
  const first = banks.find(({ topic }) => topic.slug === last) ?? banks[0];
  const [slug, setSlug] = useState(first?.topic.slug ?? '');
  return (
    <Sheet title={t('pickBank')} host="snail">
      <TopicPicker topics={banks} slug={slug} onPick={setSlug} />
      <button type="button" class="button go" onClick={() => play(slug)}>
        <Glyph name="play" />
        {t('playBank')}
      </button>
    </Sheet>
  );
}
