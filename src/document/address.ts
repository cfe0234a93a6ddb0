import { siteRoot } from './page.ts';

/**
 * The address of a route such as `players/#backup`, for a script that goes there. A host that was
 * asked for this page's index.html by name may not serve folders, so the next page is named too.
 */
export function pageAddress(route = ''): string {
  return siteRoot.href + route.replace(/(?=[?#]|$)/, location.pathname.replace(/.*\//, ''));
}
