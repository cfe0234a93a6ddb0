import type { PageCard } from '../../schemas/site.ts';
import type { Publisher } from '../media/publisher.ts';

export interface GamePage {
  card: PageCard;
  /** What its page is told, besides the site's topics. */
  data: (publish: Publisher) => unknown;
}
