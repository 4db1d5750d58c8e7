// The one event that the embedded CMS sends its own site for items that were published together.
import { z } from 'zod';
import { inChunks } from '../../shared/chunks';
import { cacheTags } from '../content/cache-tags';
import { frontDoor } from '../front-door';
import { namesOf } from '../indexing/declaration';
import { beginChange, webhookBody, type InvalidationContext } from './invalidation';

/** Each may ask the Management API for the item's past. */
const followedAtOnce = 4;

export const publicationBody = webhookBody.extend({
  events: z.array(z.object({ topic: z.string(), body: webhookBody })),
  /**
   * One too large for a request comes in parts. The first says so, and the rest are `later`.
   * A `backlog` holds items that were published one by one, while the site was busy.
   */
  part: z.enum(['whole', 'first', 'later', 'backlog']),
});

export type PublicationBody = z.infer<typeof publicationBody>;

/** A page that lists from an index must not outlive the pages of its items, and waits for the index. */
function listingTags(types: readonly string[]): string[] {
  return (frontDoor.indexes ?? [])
    .filter(
      (index) =>
        'reads' in index && types.some((type) => index.reads[type] ?? index.linked?.[type]),
    )
    .flatMap(namesOf)
    .map(cacheTags.searchIndex);
}

/** Expires all that the items touch in one turn, and only then sees to their redirects. */
export async function applyPublication(
  { sys, events, part }: PublicationBody,
  context: InvalidationContext,
  onExpiry: (...tags: string[]) => void,
): Promise<void> {
  const types = events.flatMap(({ body }) => body.sys.contentType?.sys.id ?? []);
  const isOneStep = part !== 'backlog';
  const tags = new Set(isOneStep ? [cacheTags.publication(sys.id), ...listingTags(types)] : []);
  if (part === 'first') {
    context.source.client.lastGood.forget([cacheTags.everything]);
    tags.add(cacheTags.everything);
  }
  const rests = events.map((event) =>
    beginChange(event, context, (...more) => more.forEach((tag) => tags.add(tag)), isOneStep),
  );
  const expire = (...some: string[]): void => {
    context.hear(some);
    onExpiry(...some);
  };
  expire(...tags);
  // Redirects ask only the route table, and share one look at it.
  const isRedirect = (at: number): boolean =>
    events[at]?.body.sys.contentType?.sys.id === context.source.config.redirectType;
  const ofRedirects = rests.filter((_, at) => isRedirect(at));
  const others = rests.filter((rest, at) => rest && !isRedirect(at));
  for (const some of [ofRedirects, ...inChunks(others, followedAtOnce)]) {
    await Promise.all(some.flatMap((rest) => rest?.(expire) ?? []));
  }
}
