import { bankTopics } from '../sources/bank/source.ts';
import { geographyTopics } from '../sources/geography/source.ts';
import { mathsTopics } from '../sources/maths/source.ts';
import type { SourceTopic } from '../sources/source.ts';
import { tableTopics } from '../sources/table/source.ts';
import type { Content } from './load.ts';

const SOURCES: ((content: Content) => SourceTopic[])[] = [
  ({ banks }) => bankTopics(banks),
  ({ tables }) => tableTopics(tables),
  ({ geography }) => (geography ? geographyTopics(geography) : []),
  ({ maths }) => (maths ? mathsTopics(maths) : []),
];

/** Every topic of a site, with the addresses that it has had. */
export function topicsOf(content: Content): SourceTopic[] {
  return SOURCES.flatMap((source) => source(content)).map((topic) => {
    const addresses = content.ids.addresses.get(topic.card.slug);
    return addresses ? { ...topic, card: { ...topic.card, addresses } } : topic;
  });
}
