import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MEDIA_FOLDER } from '../../../schemas/paths.ts';
import type { Outline } from '../../../schemas/site.ts';
import { PACKAGE_ROOT } from '../../files/folders.ts';
import { fileHash } from '../../files/hash.ts';
import type { SiteFiles } from '../../media/publisher.ts';

const ICON_SIZES = [192, 512];

/** The manifest and icons that make a site installable. */
export function webAppFiles({ title, description, lang, topics }: Outline): SiteFiles {
  const icons = ICON_SIZES.map((size) => {
    const copyOf = join(PACKAGE_ROOT, `src/ui/art/icon-${size}.png`);
    return {
      copyOf,
      src: `${MEDIA_FOLDER}${fileHash(readFileSync(copyOf))}.png`,
      sizes: `${size}x${size}`,
    };
  });
  const manifest = {
    name: title || (topics.length === 1 && topics[0]?.title) || 'Quizmill',
    description,
    lang,
    start_url: './',
    scope: './',
    display: 'standalone',
    background_color: '#fbf7ee',
    theme_color: '#cdeafd',
    icons: icons.flatMap(({ src, sizes }) =>
      ['any', 'maskable'].map((purpose) => ({ src, sizes, type: 'image/png', purpose })),
    ),
  };
  const files: SiteFiles = new Map(icons.map(({ src, copyOf }) => [src, { copyOf }]));
  return files.set('app.webmanifest', JSON.stringify(manifest));
}
