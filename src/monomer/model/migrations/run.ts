// Runs one migration's steps, noting in the ledger how far it has come.
import { describeApiError, isApiError } from '../../engine/management';
import { stateOf } from '../../engine/stored-entries';
import { UserError } from '../../shared/user-error';
import type { BehindEntry, Ledger, Progress } from './ledger';
import type { MigrationFile } from './migration-files';
import type { MigrationTarget } from './plan';
import { sendChunk, writesPerChunk } from './run-writes';
import type { Step } from './steps';

export interface RunContext {
  ledger: Ledger;
  target: MigrationTarget;
  confirmLock: () => Promise<void>;
  /** Entries to leave as they are. */
  skip: readonly string[];
  /** What earlier migrations left behind. */
  behind: readonly BehindEntry[];
  report?: (line: string) => void;
}

/** The ids among `behind` whose live version would lose a value with one of these fields. */
export async function stillBehind(
  ledger: Ledger,
  behind: readonly BehindEntry[],
  drops: readonly string[],
): Promise<string[]> {
  const ids = new Set<string>();
  for (const { id, version } of behind.filter(({ from }) =>
    from.some((field) => drops.includes(field)),
  )) {
    const entry = await ledger.find(id);
    if (entry && stateOf(entry) === 'changed' && (entry.sys.publishedVersion ?? 0) < version)
      ids.add(id);
  }
  return [...ids];
}

export function refusalToDrop(drops: readonly string[], ids: readonly string[]): string {
  return (
    `${drops.join(', ')} cannot be removed yet. These entries have unpublished edits, so their live ` +
    `versions lack what was made from it: ${ids.join(', ')}. Publish or unpublish each, then run again.`
  );
}

export class Run {
  /** The request at which an earlier run ended may have been sent, or not. */
  private isInDoubt: boolean;

  constructor(
    private readonly migration: MigrationFile,
    private readonly context: RunContext,
    private readonly progress: Progress,
    isResumed: boolean,
  ) {
    this.isInDoubt = isResumed;
  }

  async finish(steps: readonly Step[]): Promise<void> {
    const { progress, context } = this;
    for (const step of steps.slice(progress.step)) {
      const ids =
        progress.offset > 0
          ? []
          : await stillBehind(context.ledger, [...context.behind, ...progress.behind], step.drops);
      if (ids.length > 0) {
        await this.note();
        throw this.stopped(refusalToDrop(step.drops, ids));
      }
      await (step.requests.length > 0 ? this.sendRequests(step) : this.sendWrites(step));
      Object.assign(progress, { step: progress.step + 1, offset: 0 });
    }
    await this.note(new Date().toISOString());
    await context.ledger.dropPlan(progress.parts);
  }

  private async sendRequests({ requests }: Step): Promise<void> {
    for (const request of requests.slice(this.progress.offset)) {
      await this.note();
      try {
        await this.context.target.send(request);
      } catch (error) {
        const isStale = isApiError(error, 'VersionMismatch') || isApiError(error, 'NotFound');
        if (!isStale || !(this.isInDoubt || request.method === 'DELETE')) {
          // It was not sent, and the next run must not take it for sent.
          if (isStale) await this.note(undefined, 'changed');
          throw new UserError(
            `Migration ${this.migration.name} failed at ${request.method} ${request.url}: ${describeApiError(error)}`,
          );
        }
      }
      this.isInDoubt = false;
      this.progress.offset++;
    }
  }

  private async sendWrites({ writes }: Step): Promise<void> {
    const { progress, context } = this;
    this.isInDoubt &&= writes.length === 0;
    const removed = writes.filter(({ id, removes }) => removes && !context.skip.includes(id));
    const leaving = new Set(removed.map(({ id }) => id));
    while (progress.offset < writes.length) {
      await this.note();
      const chunk = writes.slice(progress.offset, progress.offset + writesPerChunk);
      const { behind, failures } = await sendChunk(
        context.ledger.management,
        chunk.filter(({ id }) => !context.skip.includes(id)),
        leaving,
      );
      if (failures.length > 0) {
        const advice = 'Run again to resume. To leave an entry as it is, add --skip and its id.';
        throw this.stopped(
          ['These entries were not written:', ...failures.map((line) => `  ${line}`), advice].join(
            '\n',
          ),
        );
      }
      progress.behind.push(...behind);
      progress.offset += chunk.length;
      context.report?.(`  ${progress.offset} of ${writes.length} entries`);
    }
  }

  private stopped(cause: string): UserError {
    return new UserError(`Migration ${this.migration.name} stopped. ${cause}`);
  }

  /** A record with another checksum than the file's is planned afresh. */
  private async note(appliedAt?: string, checksum = this.migration.checksum): Promise<void> {
    await this.context.confirmLock();
    await this.context.ledger.write({
      name: this.migration.name,
      checksum,
      appliedAt,
      data: this.progress,
    });
  }
}
