import type { Problem } from '../diagnostics/diagnostic.ts';

/** Gives the built site's address for a media file, named relative to the Markdown file. */
export type FindMedia = (path: string) => { url: string } | Problem;
