import { setTimeout as delay } from 'node:timers/promises';
import { messageOf } from '../../../shared/user-error';
import { reportLasting, untilStored } from '../../database/faults';
import { PrivateHostError } from '../../http/destinations';
import { log } from '../../log';
import { present } from '../present';
import type { ContentService } from '../service';
import { destinationOf, type OwnSite } from './destination';
import type { Payload } from './publication';
import { dropExpired, dueWebhooks, giveUpAfterMs, leaseNext, type Event } from './queue';
import { signingSecretId, webhookRequest } from './request';

interface Failure {
  cause: string;
  retry: 'never' | 'event' | 'endpoint';
}

/** Finds the events of other processes, and retries that have come due. */
const pollMs = 200;
const timeoutMs = 10_000;
const leaseMs = timeoutMs + 5000;
const firstRetryMs = 1000;
const longestRetryMs = 30_000;

/** Empties the outbox. Each webhook has a lane of its own, so that none waits for another. */
export class WebhookWorker {
  private readonly lanes = new Map<string, Promise<void>>();
  private readonly requests = new Set<AbortController>();
  private readonly poll: NodeJS.Timeout;
  private looking: Promise<void> = Promise.resolve();
  private isLookQueued = false;
  private isStopped = false;

  constructor(
    private readonly service: ContentService,
    private readonly origin: string,
    private readonly site?: OwnSite,
  ) {
    this.poll = setInterval(this.wake, pollMs);
    service.on('commit', this.wake);
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    clearInterval(this.poll);
    this.service.off('commit', this.wake);
    for (const request of this.requests) request.abort();
    await this.looking;
    await Promise.all(this.lanes.values());
  }

  private readonly wake = (): void => {
    // A slow database must not let the looks pile up.
    if (this.isLookQueued) return;
    this.isLookQueued = true;
    this.looking = this.looking.then(() => this.openLanes()).catch(reportStall);
  };

  private async openLanes(): Promise<void> {
    this.isLookQueued = false;
    const due = await dueWebhooks(this.service.database);
    for (const webhook of due.filter((each) => !this.lanes.has(each))) {
      const lane = this.drain(webhook).catch(reportStall);
      this.lanes.set(
        webhook,
        lane.finally(() => this.lanes.delete(webhook)),
      );
    }
  }

  private async drain(webhook: string): Promise<void> {
    const definition = await this.service.read().space.find('WebhookDefinition', webhook);
    const isForeign = definition && !destinationOf(definition, this.site);
    if (isForeign) return dropExpired(this.service.database, webhook);
    const isOwnSite = Boolean(definition?.siteOf && this.site);
    while (!this.isStopped) {
      const event = await leaseNext(this.service.database, webhook, leaseMs);
      if (!event) return;
      const failure = await this.send(event);
      // While the site here is down, another backend may take the event to its own at once.
      const handsOver = isOwnSite && failure?.retry === 'endpoint';
      await untilStored(
        () => this.settle(event, failure, handsOver),
        () => this.isStopped,
      );
      if (handsOver && !this.isStopped) await delay(firstRetryMs);
    }
  }

  private async send(event: Event): Promise<Failure | undefined> {
    const { space, spaceId } = this.service.read();
    const webhook = await space.find('WebhookDefinition', event.webhook);
    if (!webhook || webhook.active === false) return undefined;
    const secret = await space.find('WebhookSigningSecret', signingSecretId);
    const { environment, resource, events }: Payload = JSON.parse(event.payload);
    const place = { spaceId, environment, host: new URL(this.origin).host };
    const body = JSON.stringify({
      ...present(resource, place),
      events: events?.map((each) => ({ topic: each.topic, body: present(each.resource, place) })),
    });
    const delivery = { topic: event.topic, idempotencyKey: event.idempotency_key, body };

    const request = new AbortController();
    const deadline = setTimeout(() => request.abort(new Error('No answer in time.')), timeoutMs);
    this.requests.add(request);
    if (this.isStopped) request.abort();
    try {
      const url = destinationOf(webhook, this.site) ?? webhook.url;
      const response = await this.service.destinations.fetch(new URL(url), {
        ...webhookRequest({ ...webhook, url }, delivery, secret?.value),
        signal: request.signal,
      });
      await response.body?.cancel();
      if (response.ok) return undefined;
      const mayPass = response.status === 429 || response.status >= 500;
      return { cause: `It answered ${response.status}.`, retry: mayPass ? 'event' : 'never' };
    } catch (error) {
      const cause = error instanceof Error ? (error.cause ?? error) : error;
      return {
        cause: messageOf(cause),
        retry: cause instanceof PrivateHostError ? 'never' : 'endpoint',
      };
    } finally {
      clearTimeout(deadline);
      this.requests.delete(request);
    }
  }

  private async settle(
    event: Event,
    failure: Failure | undefined,
    handsOver: boolean,
  ): Promise<void> {
    const { key, webhook, topic, attempts } = event;
    const now = Date.now();
    const isOver = !failure || failure.retry === 'never' || now > event.created_at + giveUpAfterMs;
    // One miss is usual, as when the site is still starting.
    if (failure && (isOver || attempts === 3)) {
      const message = isOver ? 'A webhook was not delivered' : 'A webhook keeps failing';
      log.warn({ webhook, topic, cause: failure.cause }, message);
    }

    await this.service.database.write(async (sql) => {
      if (isOver) {
        await sql.deleteFrom('outbox').where('key', '=', key).execute();
        return;
      }
      const wait =
        this.isStopped || handsOver ? 0 : Math.min(firstRetryMs * 2 ** attempts, longestRetryMs);
      const postpone = sql.updateTable('outbox').set({ due_at: now + wait });
      await postpone
        .set({ attempts: attempts + 1, leased_until: 0 })
        .where('key', '=', key)
        .execute();
      if (failure.retry === 'endpoint') {
        // The rest would fail alike, so they wait with it and keep their order.
        await postpone.where('webhook', '=', webhook).where('due_at', '<=', now).execute();
      }
    });
  }
}

function reportStall(error: unknown): void {
  reportLasting(error, 'The webhook outbox could not be read or written');
}
