// Keeps the indexes in step with the CMS while the site runs, whether or not webhooks come.
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../shared/user-error';
import { log } from '../log';
import type { Publication } from '../page/delivery-lag';
import { assetType, namesOf } from './declaration';
import { follow } from './follow';
import type { Indexing } from './job';
import { changesBetween, glance, publicationsOf, readPublications } from './publications';
import type { Changes, Publications } from './publications';
import { ChangeQueue } from './queue';
import { rebuild } from './rebuild';
import { areOurs, noteProgress, reflects } from './state';

/** A change that readers still lack after these is left to the next look. */
const lagPauses = [0.25, 0.5, 1, 2, 4, 8, 15, 30, 60, 120];
const leastLookSeconds = 60;
const retrySeconds = 5;

export class Follower {
  private readonly queue = new ChangeQueue((changes) => this.apply(changes));
  /** The last that was announced of each item that readers may not have yet. */
  private readonly awaited = new Map<string, Publication & { tries: number }>();
  /** The content that the indexes reflect. Nothing while that is in doubt. */
  private known?: Publications;
  private glanced?: string;
  private mayWrite = false;
  private mustRebuild = false;

  constructor(
    private readonly indexing: Indexing,
    /** Hears of the indexes that were written outside any request. */
    private readonly onWritten: (indexes: readonly string[]) => void,
  ) {}

  /** Whoever opens a batch gets the indexes that it wrote. */
  hear(changes: Changes, publication?: Publication): Promise<string[]> | undefined {
    if (publication) {
      this.awaited.set(`${publication.entity} ${publication.id}`, { ...publication, tries: 0 });
    }
    return this.queue.add(changes);
  }

  /** For items that were published together. It resolves once the indexes have them. */
  async hearAll(changes: Changes): Promise<void> {
    const written = this.queue.add(changes);
    // Where they joined an open batch, its end is all that this learns.
    await this.queue.inTurn(async () =>
      this.onWritten((await written) ?? this.indexing.indexes.flatMap(namesOf)),
    );
  }

  /** Indexes all that differs, by every item's version. */
  compare(): Promise<void> {
    this.doubt();
    return this.catchUp();
  }

  /** Makes the next look compare every version, as after an import. */
  doubt(): void {
    this.glanced = undefined;
  }

  /** For another environment, in which any record may differ. */
  startOver(): Promise<void> {
    this.mustRebuild = true;
    return this.catchUp();
  }

  /** Indexes whatever no webhook has brought. */
  catchUp(): Promise<void> {
    return this.queue.inTurn(async () => {
      if (!(this.mayWrite = await areOurs(this.indexing))) return;
      const glanced = await glance(this.indexing);
      if (glanced === this.glanced && this.known && !this.mustRebuild) return;
      this.onWritten(await this.reconcile());
      this.glanced = glanced;
    });
  }

  /** Catches up now, and from time to time. It keeps no process alive. */
  async watch(): Promise<never> {
    const usual = Math.max(this.indexing.connection.quietSeconds, leastLookSeconds);
    for (let failures = 0; ;) {
      try {
        await this.catchUp();
        failures = 0;
      } catch (error) {
        if (failures++ === 0) log.error({ cause: messageOf(error) }, 'Search could not catch up');
      }
      const seconds = failures > 0 ? Math.min(retrySeconds * failures, usual) : usual;
      await sleep(seconds * 1000, undefined, { ref: false });
    }
  }

  private async reconcile(): Promise<readonly string[]> {
    const { indexing, known, mustRebuild } = this;
    const now = await readPublications(indexing);
    if (!mustRebuild && (await reflects(indexing, now))) {
      this.known = now;
      return [];
    }
    // Should this fail half way, only a rebuild can tell what was written.
    this.known = undefined;
    if (mustRebuild || !known) {
      await noteProgress(indexing);
      this.mustRebuild = false;
      this.known = await rebuild(indexing);
      return indexing.indexes.flatMap(namesOf);
    }
    await noteProgress(indexing);
    const written = await follow(changesBetween(known, now), indexing);
    await noteProgress(indexing, (this.known = now));
    return written;
  }

  private async apply(changes: Changes): Promise<string[]> {
    const { indexing, known } = this;
    if (!(this.mayWrite ||= await areOurs(indexing))) {
      for (const key of changes.keys()) this.awaited.delete(key);
      return [];
    }
    // Read before the records, so that those are at least this new.
    const delivered = await publicationsOf(changes, indexing);
    await noteProgress(indexing);
    const written = await follow(changes, indexing);
    for (const key of changes.keys()) {
      const item = delivered.get(key);
      if (item) known?.set(key, item);
      else known?.delete(key);
    }
    if (known) await noteProgress(indexing, known);
    this.outlastLag(changes, delivered);
    return written;
  }

  /** A webhook can arrive before readers get its change, which is then read again. */
  private outlastLag(changes: Changes, delivered: Publications): void {
    const pauses = new Map<string, number>();
    for (const key of changes.keys()) {
      const awaited = this.awaited.get(key);
      if (!awaited) continue;
      const [wanted, found] = [awaited.publishedVersion, delivered.get(key)?.publishedVersion];
      const isThere = wanted === undefined ? found === undefined : (found ?? -1) >= wanted;
      const pause = isThere ? undefined : lagPauses[awaited.tries++];
      if (pause === undefined) this.awaited.delete(key);
      else pauses.set(key, pause);
    }
    if (pauses.size === 0) return;
    // Whether a file is public depends on the entries that link to it.
    const again = [...changes].filter(([key, { type }]) => pauses.has(key) || type === assetType);
    const seconds = [...pauses.values()].reduce((one, other) => Math.min(one, other));
    void sleep(seconds * 1000, undefined, { ref: false }).then(async () =>
      this.onWritten((await this.queue.add(new Map(again))) ?? []),
    );
  }
}
