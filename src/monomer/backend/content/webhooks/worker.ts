import { setTimeout as delay } from 'node:timers/promises';
import { messageOf } from '../../../shared/user-error';
import { reportLasting, untilStored } from '../../database/faults';
import { PrivateHostError } from '../../http/destinations';
import { log } from '../../log';
import { present } from '../present';
import type { ContentService } from '../service';
import { answerOf, logCall, type SentCall } from './calls';
import { destinationOf, type OwnSite } from './destination';
import type { Payload } from './publication';
import { dropExpired, dueWebhooks, giveUpAfterMs, leaseNext, type Event } from './queue';
import { signingSecretId, webhookRequest } from './request';

interface Failure {
  cause: string;
  retry: 'never' | 'event' | 'endpoint';
}

interface Outcome {
  failure?: Failure | undefined;
  /** For the log, if a request was made. */
  call?: SentCall | undefined;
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
    /** Where files are: for the site beside this backend, and for everyone else. */
    private readonly origins: { own: string; outside?: string | undefined },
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
      const event = await leaseNext(this.service.database, webhook, leaseMs, isOwnSite);
      if (!event) return;
      const { failure, call } = await this.send(event);
      // While the site here is down, another backend may take the event to its own at once.
      const handsOver = isOwnSite && failure?.retry === 'endpoint';
      await untilStored(
        () => this.settle(event, { failure, call }, handsOver),
        () => this.isStopped,
      );
      if (handsOver && !this.isStopped) await delay(firstRetryMs);
    }
  }

  private async send(event: Event): Promise<Outcome> {
    const { space, spaceId } = this.service.read();
    const webhook = await space.find('WebhookDefinition', event.webhook);
    if (!webhook || webhook.active === false) return {};
    const secret = await space.find('WebhookSigningSecret', signingSecretId);
    const { environment, resource, events }: Payload = JSON.parse(event.payload);
    const { own, outside = own } = this.origins;
    const { host } = new URL(webhook.siteOf ? own : outside);
    const place = { spaceId, environment, host, isForWebhook: true };
    const body = JSON.stringify({
      ...present(resource, place),
      events: events?.map((each) => ({ topic: each.topic, body: present(each.resource, place) })),
    });
    const delivery = { topic: event.topic, idempotencyKey: event.idempotency_key, body };

    const request = new AbortController();
    const deadline = setTimeout(() => request.abort(new Error('No answer in time.')), timeoutMs);
    this.requests.add(request);
    if (this.isStopped) request.abort();
    const url = destinationOf(webhook, this.site) ?? webhook.url;
    const call: SentCall = { webhook, url, topic: event.topic, body, headers: [], at: new Date() };
    try {
      const sent = webhookRequest({ ...webhook, url }, delivery, secret?.value);
      call.headers = sent.headers;
      const { destinations } = this.service;
      const response = await destinations.fetch(new URL(url), { ...sent, signal: request.signal });
      call.answer = await answerOf(response);
      if (response.ok) return { call };
      const mayPass = response.status === 429 || response.status >= 500;
      const cause = `It answered ${response.status}.`;
      return { call, failure: { cause, retry: mayPass ? 'event' : 'never' } };
    } catch (error) {
      const cause = error instanceof Error ? (error.cause ?? error) : error;
      const retry = cause instanceof PrivateHostError ? 'never' : 'endpoint';
      // A request that a stop cut short says nothing of the receiver.
      const logged = this.isStopped ? undefined : { ...call, fault: messageOf(cause) };
      return { call: logged, failure: { cause: messageOf(cause), retry } };
    } finally {
      clearTimeout(deadline);
      this.requests.delete(request);
    }
  }

  private async settle(
    event: Event,
    { failure, call }: Outcome,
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
      if (call) await logCall(sql, call);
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
