// What a page depends on. Reads add these tags, and the webhook clears them.
import { encodePath } from '../paths';

export const cacheTags = {
  /** Every page has it; a change to the content model clears it. */
  everything: 'content',
  entry: (id: string): string => `entry:${id}`,
  asset: (id: string): string => `asset:${id}`,
  link: (linkType: string | undefined, id: string): string =>
    linkType === 'Asset' ? cacheTags.asset(id) : cacheTags.entry(id),
  /** No page has it. It tells other machines that an entry or asset was unpublished. */
  withdrawn: (id: string): string => `withdrawn:${id}`,
  /** Nor this one, for a single language of an entry. */
  withheld: (id: string, locale: string): string => `withheld:${locale}:${id}`,
  /** Nor these. The caches, and then the indexes, have followed a publication of several items. */
  publication: (id: string): string => `publication:${id}`,
  indexed: (id: string): string => `indexed:${id}`,
  /** The list of all entries of a type. */
  type: (contentType: string): string => `type:${contentType}`,
  /** Only a page's address, so that editing a page does not clear those that link to it. */
  route: (entryId: string): string => `route:${entryId}`,
  /** Cleared once a search index has changed, which is after the content has. */
  searchIndex: (name: string): string => `search:${name}`,
  /** A path that no page had when it was looked up. Cut, as a tag's length is limited. */
  path: (path: string): string => `path:${encodePath(path).slice(0, 200)}`,
};

/** The entries and assets that some tags name. */
export function idsInTags(tags: Iterable<string>): string[] {
  return [...tags].flatMap((tag) => /^(?:entry|asset|route):(.+)/.exec(tag)?.[1] ?? []);
}

/** What one render read. */
export class Dependencies {
  readonly tags = new Set([cacheTags.everything]);
  /** Something was stale or failed, so the result may be cached only for a moment. */
  isDegraded = false;

  add(...tags: string[]): void {
    for (const tag of tags) this.tags.add(tag);
  }
}
