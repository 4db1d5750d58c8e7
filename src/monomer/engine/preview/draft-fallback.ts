import { listOf } from '../../shared/values/json';
import { batchReply } from '../content/replies';
import type { ContentSource } from '../content/source';

type Client = ContentSource['client'];

/**
 * Reads a release as the Studio shows it, where a draft that was never published stands in for what
 * the release lacks. The CMS gives no link to such a draft, so their ids gather in `unlinked`.
 */
export class DraftFallback implements Client {
  readonly unlinked = new Set<string>();

  constructor(
    private readonly release: Client,
    private readonly drafts: Client,
  ) {}

  readonly query: Client['query'] = async (document, variables) => {
    const reply = await this.ask(this.release, document, variables);
    if (!variables?.ids) return reply;
    const { items } = batchReply.parse(reply.data).batch;
    const ids = listOf(variables.ids).filter((id) => !items.some(({ sys }) => sys.id === id));
    if (ids.length === 0) return reply;
    const rest = await this.ask(this.drafts, document, { ...variables, ids });
    const all = [...items, ...batchReply.parse(rest.data).batch.items];
    return { data: { batch: { items: all } }, deadLinks: [] };
  };

  private async ask(
    client: Client,
    ...request: Parameters<Client['query']>
  ): ReturnType<Client['query']> {
    const { data, deadLinks } = await client.query(...request);
    for (const { linkType, linkId } of deadLinks) {
      if (linkType === 'Entry' && linkId) this.unlinked.add(linkId);
    }
    return { data, deadLinks: [] };
  }
}
