import { PAGE_DATA_ID } from '../../schemas/paths.ts';
import { translator, type Strings } from '../languages/translate.ts';

// What a page's script knows of the page that it runs in.

const { lang, dataset } = document.documentElement;

export function embedded(id: string): unknown {
  return JSON.parse(document.getElementById(id)?.textContent ?? '{}');
}

/** The site's root, wherever it was put. */
export const siteRoot = new URL(dataset.root ?? './', location.href);
export const pageData = embedded(PAGE_DATA_ID);
export const t = translator(lang, embedded('page-strings') as Strings);
