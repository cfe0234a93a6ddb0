import type { Problem } from '../diagnostics/diagnostic.ts';
import { fromLatin1, toLatin1, UnfitMedia } from './bytes.ts';
import { readPicture } from './pictures/read-picture.ts';

const IN_MARKDOWN = /data:image\/(?:png|jpe?g|gif|webp);base64,[\w+/=]+/gi;

/** The same picture without its metadata. This runs at the desk too, so nothing is drawn again. */
export function cleanDataUrl(url: string): { url: string } | Problem {
  const start = url.indexOf(',') + 1;
  try {
    const original = fromLatin1(atob(url.slice(start)));
    const { bytes, hasMetadata } = readPicture(original);
    if (hasMetadata)
      throw new UnfitMedia(
        'has metadata that cannot be removed there.',
        'Save it as a file, and link to that.',
      );
    return { url: url.slice(0, start) + btoa(toLatin1(bytes)) };
  } catch (error) {
    const { code, message, fix } = error instanceof UnfitMedia ? error : new UnfitMedia();
    return { code, cause: `The picture inside this "data:" address ${message}`, fix };
  }
}

/** For Markdown that is handed on as it was written. A damaged picture is emptied. */
export function cleanDataUrlsIn(markdown: string): string {
  return markdown.replace(IN_MARKDOWN, (url) => {
    const cleaned = cleanDataUrl(url);
    return 'url' in cleaned ? cleaned.url : url.slice(0, url.indexOf(',') + 1);
  });
}
