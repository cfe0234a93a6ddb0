import { useEffect, useState } from 'preact/hooks';

// The atlas's screens are told apart by the query string, so that each has a link and Back works.

export function addressOf(query: Record<string, string | undefined>): string {
  const pairs = Object.entries(query).filter((pair): pair is [string, string] => Boolean(pair[1]));
  return pairs.length > 0 ? `?${new URLSearchParams(pairs).toString()}` : './';
}

export function go(address: string): void {
  history.pushState(null, '', address);
  dispatchEvent(new PopStateEvent('popstate'));
}

let hasMoved = false;

/** Whether the screen on show was reached by reloading the page. */
export function isReloaded(): boolean {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return !hasMoved && visit?.type === 'reload';
}

/** Follows the atlas's own links without loading the page again. */
export function useQuery(): URLSearchParams {
  const [search, setSearch] = useState(location.search);
  useEffect(() => {
    addEventListener('popstate', () => {
      hasMoved = true;
      setSearch(location.search);
    });
    document.addEventListener('click', (event) => {
      const href = (event.target as Element).closest('a')?.getAttribute('href') ?? '';
      if (!/^(\?|\.\/$)/.test(href) || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      go(href);
    });
  }, []);
  return new URLSearchParams(search);
}
