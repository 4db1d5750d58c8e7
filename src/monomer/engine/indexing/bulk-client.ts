import type { ContentClient } from '../content/client';

type Client = Pick<ContentClient, 'query'>;

/** The loader asks for all its batches at once, which would crowd out the pages' own requests. */
const mostAtOnce = 2;

/** The CMS, for one run of the indexer. */
export class BulkClient implements Client {
  /** By entry, the targets of its links that are not published. */
  readonly deadLinks = new Map<string, Set<string>>();
  private readonly waiting: (() => void)[] = [];
  private running = 0;

  constructor(private readonly client: Client) {}

  /** Dead links are kept from the loader, which would log each and not say whose it is. */
  readonly query: Client['query'] = async (...request) => {
    if (this.running++ >= mostAtOnce) await new Promise<void>((go) => this.waiting.push(go));
    try {
      const { data, deadLinks } = await this.client.query(...request);
      for (const { linkingEntryId = '', linkId = '' } of deadLinks) {
        const targets = this.deadLinks.get(linkingEntryId) ?? new Set();
        this.deadLinks.set(linkingEntryId, targets.add(linkId));
      }
      return { data, deadLinks: [] };
    } finally {
      this.running--;
      this.waiting.shift()?.();
    }
  };
}
