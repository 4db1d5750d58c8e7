import type { Selectable } from 'kysely';
import { messageOf } from '../../../contracts/user-error';
import type { OutboxTable } from '../../database/tables';
import { log } from '../../log';
import { present } from '../present';
import type { ContentService } from '../service';
import type { Payload } from './outbox';
import { signingSecretId, webhookRequest } from './request';

type Event = Selectable<OutboxTable>;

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
const giveUpAfterMs = 24 * 60 * 60 * 1000;

/** Empties the outbox. Each webhook has a lane of its own, so that none waits for another. */
export class WebhookWorker {
  private readonly lanes = new Map<string, Promise<void>>();
  private readonly requests = new Set<AbortController>();
  private readonly poll: NodeJS.Timeout;
  private looking: Promise<void> = Promise.resolve();
  private isStopped = false;

  constructor(
    private readonly service: ContentService,
    private readonly origin: string,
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
    this.looking = this.looking.then(() => this.openLanes()).catch(reportStall);
  };

  private async openLanes(): Promise<void> {
    const due = await this.service.database.reader
      .selectFrom('outbox')
      .select('webhook')
      .distinct()
      .where('due_at', '<=', Date.now())
      .execute();
    for (const { webhook } of due.filter((each) => !this.lanes.has(each.webhook))) {
      const lane = this.drain(webhook).catch(reportStall);
      this.lanes.set(
        webhook,
        lane.finally(() => this.lanes.delete(webhook)),
      );
    }
  }

  private async drain(webhook: string): Promise<void> {
    while (!this.isStopped) {
      const event = await this.lease(webhook);
      if (!event) return;
      await this.settle(event, await this.send(event));
    }
  }

  /** If this process dies, the lease runs out and another takes the event. */
  private lease(webhook: string): Promise<Event | undefined> {
    return this.service.database.write((sql) => {
      const now = Date.now();
      const next = sql
        .selectFrom('outbox')
        .select('key')
        .where('webhook', '=', webhook)
        .where('due_at', '<=', now)
        .orderBy('key')
        .limit(1);
      return sql
        .updateTable('outbox')
        .set({ due_at: now + leaseMs })
        .where('key', '=', next)
        .returningAll()
        .executeTakeFirst();
    });
  }

  private async send(event: Event): Promise<Failure | undefined> {
    const { space, spaceId } = this.service.read();
    const webhook = await space.find('WebhookDefinition', event.webhook);
    if (!webhook || webhook.active === false) return undefined;
    const secret = await space.find('WebhookSigningSecret', signingSecretId);
    const { environment, resource }: Payload = JSON.parse(event.payload);
    const host = new URL(this.origin).host;
    const body = JSON.stringify(present(resource, { spaceId, environment, host }));
    const delivery = { topic: event.topic, idempotencyKey: event.idempotency_key, body };

    const request = new AbortController();
    const deadline = setTimeout(() => request.abort(new Error('No answer in time.')), timeoutMs);
    this.requests.add(request);
    if (this.isStopped) request.abort();
    try {
      const response = await fetch(webhookRequest(webhook, delivery, secret?.value), {
        signal: request.signal,
      });
      await response.body?.cancel();
      if (response.ok) return undefined;
      const mayPass = response.status === 429 || response.status >= 500;
      return { cause: `It answered ${response.status}.`, retry: mayPass ? 'event' : 'never' };
    } catch (error) {
      const cause = error instanceof Error ? (error.cause ?? error) : error;
      return { cause: messageOf(cause), retry: 'endpoint' };
    } finally {
      clearTimeout(deadline);
      this.requests.delete(request);
    }
  }

  private async settle(event: Event, failure: Failure | undefined): Promise<void> {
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
      const wait = this.isStopped ? 0 : Math.min(firstRetryMs * 2 ** attempts, longestRetryMs);
      const postpone = sql.updateTable('outbox').set({ due_at: now + wait });
      await postpone
        .set({ attempts: attempts + 1 })
        .where('key', '=', key)
        .execute();
      if (failure.retry === 'endpoint') {
        // The rest would fail alike, so they wait with it and keep their order.
        await postpone.where('webhook', '=', webhook).where('due_at', '<=', now).execute();
      }
    });
  }
}

function reportStall(err: unknown): void {
  log.error({ err }, 'The webhook outbox could not be read or written');
}
