import type { JSX } from 'preact';
import { t } from '../../../document/page.ts';
import { starArt } from './props.ts';

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars-won" role="img" aria-label={t('starsWon', { count })}>
      {[1, 2, 3].map((star) => (
        <img key={star} src={starArt(star <= count)} alt="" />
      ))}
    </span>
  );
}
