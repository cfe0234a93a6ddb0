import type { Publisher } from '../media/publisher.ts';

export interface GamePage {
  /** Its route, and the name of its folders. */
  name: string;
  /** What its page is told, besides the site's topics. */
  data: (publish: Publisher) => unknown;
}
