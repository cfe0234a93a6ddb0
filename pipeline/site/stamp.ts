import { inlineJson } from '../../schemas/inline-json.ts';
import { PAGE_DATA_ID, poolFilePath, topicRoute } from '../../schemas/paths.ts';
import type { GameData, HomeData, Playable, PracticeData } from '../../schemas/site.ts';
import type { Pages } from './astro.ts';

type PageData = Partial<PracticeData & (HomeData | GameData)>;

const FIRST_STYLE = '<link rel="stylesheet"';
const SLOT = `<script type="application/json" id="${PAGE_DATA_ID}">`;

/**
 * Finishes Astro's pages: gives each its pools' addresses, names the files that it would otherwise
 * find a round trip later, and makes its own addresses relative.
 */
export function stampPages(
  pages: Pages,
  topics: Playable[],
  games: ReadonlyMap<string, unknown>,
): Map<string, string> {
  const home: HomeData = {
    topics: topics.map(({ topic: { slug, key, poolIndex, pools }, listed }) => ({
      slug,
      key,
      poolIndex,
      listed,
      count: pools.reduce((sum, { count }) => sum + count, 0),
    })),
  };
  const data = new Map<string, PageData>([['index.html', home]]);
  for (const { topic } of topics) data.set(`${topicRoute(topic)}index.html`, { topic });
  for (const [name, game] of games) data.set(`${name}/index.html`, { topics, game });

  const imports = importsOfScripts(pages);
  return new Map(
    [...pages].map(([path, text]) => [
      path,
      path.endsWith('.html') ? stamp(text, path, data.get(path) ?? {}, imports) : text,
    ]),
  );
}

/** What each script needs before it can run. */
function importsOfScripts(pages: Pages): Map<string, string[]> {
  const scripts = [...pages].filter(([path]) => path.endsWith('.js'));
  return new Map(
    scripts.map(([path, code]) => {
      const head = /^(?:import[^;(]*;)*/.exec(code)?.[0] ?? '';
      return [
        path,
        Array.from(head.matchAll(/"\.\/([^"]+)"/g), ([, name = '']) => `assets/${name}`),
      ];
    }),
  );
}

// An author's text cannot match any pattern below, since its quotation marks are escaped.

function stamp(html: string, path: string, data: PageData, imports: Map<string, string[]>): string {
  const root = '../'.repeat(path.split('/').length - 1) || './';
  const json = inlineJson(data);
  const scripts = html.matchAll(/<script type="module" src="\/([^"]+)"/g);
  const needed = new Set([...scripts].flatMap(([, script = '']) => imports.get(script) ?? []));
  for (const script of needed) for (const next of imports.get(script) ?? []) needed.add(next);
  const hints = [...needed].map((script) => `<link rel="modulepreload" href="${root}${script}">`);
  // A newcomer's first question comes from this part.
  const opener = data.topic?.pools[0]?.openers[0];
  if (opener)
    hints.push(`<link rel="preload" as="fetch" crossorigin href="${root}${poolFilePath(opener)}">`);
  return html
    .replace(/ (src|href)="\/assets\//g, ` $1="${root}assets/`)
    .replace(FIRST_STYLE, () => hints.join('') + FIRST_STYLE)
    .replace(SLOT, () => SLOT + json);
}
