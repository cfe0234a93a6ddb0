import type { Challenge } from '../schemas/challenge.ts';
import type { Rating } from '../schemas/shapes.ts';
import type { TopicCard } from '../schemas/site.ts';
import { bankSource } from './bank/source.ts';
import type { Content } from './content/load.ts';
import type { ExportedQuestion } from './formats/json.ts';
import { geographySource } from './geography/source.ts';
import { mathsSource } from './maths/source.ts';
import type { Publisher } from './site/publisher.ts';
import { tableSource } from './table/source.ts';

export interface RatedChallenge {
  difficulty: Rating;
  challenge: Challenge;
}

/** One thing to play. Its challenges are made on demand, since that is the heavy work. */
export interface Offer {
  card: TopicCard;
  key: string;
  /** The file that it comes from, within the content folder. */
  path: string;
  /** Whether it shows a picture or sound from another site. */
  remoteMedia: boolean;
  count: () => number;
  /** Also publishes the pictures and sounds that the challenges show. */
  challenges: (seed: number, publish: Publisher) => RatedChallenge[];
  /** The same challenges one at a time, from a source that can have too many to hold. */
  eachChallenge?: (seed: number, publish: Publisher) => Iterable<RatedChallenge>;
  exported: () => ExportedQuestion[];
}

export type Source = (content: Content) => Offer[];

const SOURCES: Source[] = [bankSource, tableSource, geographySource, mathsSource];

export function offersOf(content: Content): Offer[] {
  return SOURCES.flatMap((source) => source(content)).map((offer) => {
    const addresses = content.ids.addresses.get(offer.card.slug);
    return addresses ? { ...offer, card: { ...offer.card, addresses } } : offer;
  });
}

export function countQuestions(offers: readonly Offer[]): number {
  return offers.reduce((sum, offer) => sum + offer.count(), 0);
}
