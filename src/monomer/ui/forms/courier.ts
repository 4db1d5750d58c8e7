// Takes one visitor's message to the backend, and says what became of it.
import { accountCaller, type Outcome } from '../../shared/accounts/caller';
import { settleKey, unansweredKey } from '../../shared/accounts/unanswered';
import type { Answer } from '../../shared/forms/answers';
import { versionOf, type Question } from '../../shared/forms/definition';
import { formLimits, honeypotField } from '../../shared/forms/limits';
import type { formOperations } from '../../shared/forms/operations';

const call = accountCaller<typeof formOperations>();

export interface Filled {
  questions: readonly Question[];
  answers: Record<string, Answer>;
  trap: string;
}

export type Delivery =
  | { is: 'sent' | 'closed' | 'failed' }
  | { is: 'changed'; questions: Question[] }
  | { is: 'throttled'; minutes: number };

/** Machines' clocks differ a little. */
const marginMilliseconds = 200;

async function ripeTicket(): Promise<string | undefined> {
  const outcome = await call('GET /FormTicket', {});
  if (!outcome.ok) return undefined;
  await new Promise((ripe) => setTimeout(ripe, formLimits.ticketMilliseconds + marginMilliseconds));
  return outcome.data.ticket;
}

function deliveryOf(outcome: Outcome | undefined): Delivery {
  if (outcome?.ok) return { is: 'sent' };
  if (outcome?.status !== 429) return { is: outcome?.status === 404 ? 'closed' : 'failed' };
  return { is: 'throttled', minutes: Math.ceil((outcome.retryAfterSeconds ?? 60) / 60) };
}

export class Courier {
  private ticket?: Promise<string | undefined>;
  /** The same at every try, so that a message whose reply was lost is stored once. */
  private key?: string;

  constructor(
    private readonly id: string,
    private readonly locale: string,
  ) {}

  /** Call it as the visitor begins, and the ticket is ripe by the time that they end. */
  prepare(): void {
    this.ticket ??= ripeTicket();
  }

  async send(filled: Filled): Promise<Delivery> {
    let outcome = await this.post(filled);
    if (!outcome || (!outcome.ok && outcome.errors.ticket)) {
      this.ticket = undefined;
      outcome = await this.post(filled);
    }
    if (outcome?.ok) settleKey(`form ${this.id}`);
    if (!outcome || outcome.ok || outcome.status !== 409) return deliveryOf(outcome);

    const { id, locale } = this;
    const current = await call('GET /Form/{id}', { parameters: { id }, query: { locale } });
    return current.ok ? { is: 'changed', questions: current.data.questions } : deliveryOf(current);
  }

  /** Nothing if no ticket could be had. */
  private async post({ questions, answers, trap }: Filled): Promise<Outcome | undefined> {
    this.prepare();
    const ticket = await this.ticket;
    if (!ticket) return undefined;
    const { id, locale } = this;
    this.key ??= unansweredKey(`form ${id}`);
    const body = { locale, version: versionOf(questions), ticket, answers, [honeypotField]: trap };
    return call('POST /Form/{id}', { parameters: { id }, body }, { idempotencyKey: this.key });
  }
}
