import type { InterestTerm } from './interests';

/** A sample gives its items. On a page, the island finds the customer's. */
export interface Suited<Item> {
  terms: InterestTerm[];
  sample?: Item[];
}
