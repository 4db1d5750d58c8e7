import { getOperationAST, type DocumentNode } from 'graphql';
import { messageOf } from '../../shared/user-error';
import { log } from '../log';
import { TooBigError, type ContentClient, type Reply } from './client';
import { LastGood } from './last-good';

/** How long the CMS may be silent, over all the queries that wait for it. */
const silenceMilliseconds = { withLastGood: 2000, without: 8000 };
/** Every query waits this long, so that a CMS which is back is noticed. */
const leastMilliseconds = 100;

/** Outlives an outage on the last good replies, and keeps no visitor waiting for a CMS that hangs. */
export class EnduringClient {
  readonly lastGood = new LastGood();
  /** The queries sent since the last answer, oldest first. */
  private readonly unanswered = new Set<{ sentAt: number }>();
  private hasFailed = false;
  private askedAt = -Infinity;

  constructor(readonly direct: ContentClient) {}

  /** As far as the latest queries tell. */
  get isUp(): boolean {
    return !this.hasFailed && this.silence < silenceMilliseconds.withLastGood;
  }

  get secondsSinceAsked(): number {
    return (performance.now() - this.askedAt) / 1000;
  }

  async query(document: DocumentNode, variables: Record<string, unknown> = {}): Promise<Reply> {
    const question = { operation: getOperationAST(document)?.name?.value ?? '', variables };
    const { position } = this.lastGood;
    const allowed = silenceMilliseconds[this.lastGood.has(question) ? 'withLastGood' : 'without'];
    try {
      const reply = await this.within(allowed, this.direct.query(document, variables));
      this.lastGood.remember(question, reply, position);
      return reply;
    } catch (error) {
      const reply = error instanceof TooBigError ? undefined : this.lastGood.recall(question);
      if (!reply) throw error;
      log.warn(
        { query: question.operation, cause: messageOf(error) },
        'The CMS failed; using its last good reply',
      );
      return reply;
    }
  }

  /** The same wait, for a query whose last reply would be of no use. */
  fresh(document: DocumentNode, variables?: Record<string, unknown>): Promise<Reply> {
    return this.within(silenceMilliseconds.without, this.direct.query(document, variables));
  }

  private get silence(): number {
    const [oldest] = this.unanswered;
    return oldest ? performance.now() - oldest.sentAt : 0;
  }

  private within(allowed: number, reply: Promise<Reply>): Promise<Reply> {
    const query = { sentAt: performance.now() };
    this.unanswered.add(query);
    this.askedAt = query.sentAt;
    return new Promise((resolve, reject) => {
      let timer: NodeJS.Timeout;
      const wait = (): void => {
        timer = setTimeout(check, Math.max(allowed - this.silence, leastMilliseconds));
      };
      // A busy process runs its timers before it reads the replies that have come meanwhile.
      const check = (): void =>
        void setImmediate(() => {
          if (this.silence >= allowed) reject(new Error('The CMS does not answer.'));
          else if (!isOver) wait();
        });
      let isOver = false;
      const end = (isAnswered: boolean): void => {
        isOver = true;
        clearTimeout(timer);
        this.hasFailed = !isAnswered;
        if (isAnswered) this.unanswered.clear();
        else this.unanswered.delete(query);
      };
      wait();
      reply.then(
        () => end(true),
        (error: unknown) => end(error instanceof TooBigError),
      );
      reply.then(resolve, reject);
    });
  }
}
