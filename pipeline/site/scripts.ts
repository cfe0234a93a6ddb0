import type { Outline } from '../../schemas/site.ts';
import { compiledFile, readCompiled } from './compiled.ts';

/** The scripts and styles that this site's pages can load, by their paths in it. */
export function scriptsFor({ pages, topics }: Outline): Map<string, string> {
  const { bundles, workers } = readCompiled();
  const hasDesk = pages.some(({ name }) => name === 'desk');
  const used = [
    'play.css',
    'home',
    'practice',
    ...pages.map(({ name, bundle = name }) => bundle),
    ...(hasDesk ? ['on-home'] : []),
    ...(topics.some(({ generated }) => generated) ? ['generated.css'] : []),
    ...(topics.some(({ addresses = [] }) => addresses.length > 1) ? ['moved'] : []),
  ];
  const paths = used
    .flatMap((name) => bundles[name] ?? [])
    .flatMap(({ script = [], imports, styles, later }) => [script, imports, styles, later].flat());
  return new Map(
    [...new Set([...paths, ...(hasDesk ? Object.values(workers) : [])])].map((path) => [
      path,
      compiledFile(path),
    ]),
  );
}
