import type { ComponentChildren, JSX } from 'preact';
import type { Villain } from '../../../schemas/atlas.ts';
import { mediaUrl } from '../atlas/pictures.ts';

interface Props {
  villain: Villain;
  lang: string;
  caption?: string;
  /** What they say. */
  children: ComponentChildren;
}

export function Mugshot({ villain: { name, face }, lang, caption, children }: Props): JSX.Element {
  return (
    <div class="mugshot">
      <img src={mediaUrl(face)} alt="" width="120" height="120" />
      <div>
        <strong lang={lang}>{name}</strong>
        {caption && <span class="caption">{caption}</span>}
        <q lang={lang}>{children}</q>
      </div>
    </div>
  );
}
