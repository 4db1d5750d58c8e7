// The record of what ran is kept as entries in the space, so it holds on the hosted service and is
// cloned with its environment. The entries are never published.
import { z } from 'zod';
import { contentLimits } from '../../contracts/content-limits';
import { ifFound, type Management } from '../management';
import { ledgerType } from './ledger-type';
import type { PlannedRequest } from './plan';

const plannedRequest = z.object({
  method: z.string(),
  url: z.string(),
  headers: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
  data: z.unknown().optional(),
});

const ledgerRecord = z.object({
  name: z.string(),
  checksum: z.string(),
  /** Absent while the migration is under way. */
  appliedAt: z.string().optional(),
  /** The requests still to send, while it is under way. */
  remaining: z.object({ requests: z.array(plannedRequest) }).optional(),
});

export type LedgerRecord = z.infer<typeof ledgerRecord>;

/** Whether a plan is small enough to be kept in its record. */
export function fitsLedger(requests: readonly PlannedRequest[]): boolean {
  return Buffer.byteLength(JSON.stringify(requests)) < contentLimits.managementRequestBytes / 4;
}

export class Ledger {
  constructor(
    private readonly management: Management,
    private readonly locale: string,
  ) {}

  async read(): Promise<LedgerRecord[]> {
    const type = await ifFound(this.management.contentType.get({ contentTypeId: ledgerType }));
    if (!type?.sys.publishedVersion) return [];
    const records: LedgerRecord[] = [];
    for (let total = 1; records.length < total;) {
      const query = { content_type: ledgerType, order: 'sys.id', skip: records.length };
      const page = await this.management.entry.getMany<Record<string, Record<string, unknown>>>({
        query,
      });
      for (const { fields } of page.items) {
        const values = Object.entries(fields).map(([id, byLocale]) => [
          id,
          Object.values(byLocale)[0],
        ]);
        records.push(ledgerRecord.parse(Object.fromEntries(values)));
      }
      total = page.total;
    }
    return records;
  }

  async open(): Promise<void> {
    const { contentType } = this.management;
    const address = { contentTypeId: ledgerType };
    const field = (id: string, name: string, type: string) =>
      ({ id, name, type, localized: false, required: false }) as const;
    const type =
      (await ifFound(contentType.get(address))) ??
      (await contentType.createWithId(address, {
        name: 'Migration record',
        description: 'Written by `monomer migrate`. Do not edit these entries.',
        displayField: 'name',
        fields: [
          field('name', 'Name', 'Symbol'),
          field('checksum', 'Checksum', 'Symbol'),
          field('appliedAt', 'Applied at', 'Date'),
          field('remaining', 'Remaining requests', 'Object'),
        ],
      }));
    if (!type.sys.publishedVersion) await contentType.publish(address, type);
  }

  async write(record: LedgerRecord): Promise<void> {
    const { entry } = this.management;
    const entryId = `migration-${record.name}`.slice(0, 64);
    const fields = Object.fromEntries(
      Object.entries(record).map(([id, value]) => [id, { [this.locale]: value }]),
    );
    const stored = await ifFound(entry.get({ entryId }));
    if (stored) await entry.update({ entryId }, { ...stored, fields });
    else await entry.createWithId({ entryId, contentTypeId: ledgerType }, { fields });
  }
}
