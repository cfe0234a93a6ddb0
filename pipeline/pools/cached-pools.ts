import type { Topic } from '../../schemas/pool.ts';
import { CacheEntry } from '../files/cache.ts';
import { publisherTo, type SiteFiles } from '../media/publisher.ts';
import type { SourceTopic } from '../sources/source.ts';
import { makePools } from './make-pools.ts';

/** A copied file has no text here. It is looked up again, since the content may have moved. */
type Kept = [topic: Topic, files: [path: string, text?: string][]];

interface Inputs {
  media: ReadonlyMap<string, string>;
  contentHashOf: (slug: string) => string;
}

/** A topic and the files that it needs. They are made once for each content hash and seed. */
export function poolsOf(
  sourceTopic: SourceTopic,
  seed: number,
  { media, contentHashOf }: Inputs,
): { topic: Topic; files: SiteFiles } {
  const { slug } = sourceTopic.card;
  const entry = new CacheEntry<Kept>('pools', [slug, contentHashOf(slug), seed]);
  const files: SiteFiles = new Map();
  const publish = publisherTo(files, media);
  const cached = entry.read();
  if (cached) {
    const [topic, kept] = cached;
    for (const [path, text] of kept) {
      if (text === undefined) publish.media(path);
      else files.set(path, text);
    }
    return { topic, files };
  }

  const topic = makePools(sourceTopic, seed, publish);
  entry.write([
    topic,
    [...files].map(([path, file]) => (typeof file === 'string' ? [path, file] : [path])),
  ]);
  return { topic, files };
}
