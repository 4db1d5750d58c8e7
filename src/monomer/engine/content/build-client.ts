import type { DocumentNode } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Connection } from '../connection';
import { log } from '../log';
import { formerlyLive } from '../releases';
import { ContentClient, type Reply } from './client';
import { filledFrom, ModelGap } from './model-gap';
import { publicationGate } from './publication-gate';

/**
 * Reads the live environment for a build that was made for another model. A field that live lacks
 * comes from the release that was live with it, or is empty where there is none.
 */
export class BuildClient extends ContentClient {
  private readonly reported = new Set<string>();
  private readonly releases: LRUCache<'all', ContentClient[]>;

  constructor(
    private readonly connection: Connection,
    private readonly token: string,
    preview = false,
    private readonly managementToken = process.env.CONTENTFUL_MANAGEMENT_TOKEN,
  ) {
    // The gate follows the one environment that the site serves.
    super(connection, token, preview, { gate: preview ? undefined : publicationGate });
    const ttl = connection.quietSeconds * 1000;
    this.releases = new LRUCache({ max: 1, ttl, fetchMethod: () => this.findReleases() });
  }

  override async query(
    document: DocumentNode,
    variables: Record<string, unknown> = {},
  ): Promise<Reply> {
    try {
      return await super.query(document, variables);
    } catch (error) {
      if (!(error instanceof ModelGap)) throw error;
      const rest = error.rest();
      const [live, kept] = await Promise.all([
        rest && super.query(rest, variables),
        this.fromRelease(document, variables),
      ]);
      const reply = live ? { ...live, data: filledFrom(live.data, kept?.data) } : kept;
      if (!reply) throw error;
      this.report(error);
      return reply;
    }
  }

  private async findReleases(): Promise<ContentClient[]> {
    const { connection, token, preview, managementToken } = this;
    const names = managementToken ? await formerlyLive(connection, managementToken) : [];
    return names.map(
      (environment) => new ContentClient({ ...connection, environment }, token, preview),
    );
  }

  private async fromRelease(
    document: DocumentNode,
    variables: Record<string, unknown>,
  ): Promise<Reply | undefined> {
    for (const client of (await this.releases.fetch('all')) ?? []) {
      const reply = await client.query(document, variables).catch(() => undefined);
      if (reply) return reply;
    }
    return undefined;
  }

  private report({ message }: ModelGap): void {
    if (this.reported.has(message) || this.reported.size > 100) return;
    this.reported.add(message);
    log.warn({ cause: message }, 'This build was made for another model. Deploy the matching code');
  }
}
