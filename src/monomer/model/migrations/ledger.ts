// The record of what ran is kept as entries in the space, so it holds on the hosted service and is
// cloned with its environment. The entries are never published.
import { gunzipSync, gzipSync } from 'node:zlib';
import { z } from 'zod';
import { ifFound, type Management } from '../../engine/management';
import { allEntries, type StoredEntry } from '../../engine/stored-entries';
import { ledgerType } from '../../shared/ledger-type';
import { step, type Step } from './steps';

/** An entry whose live version lacks what a migration made from some of its fields. */
const behindEntry = z.object({ id: z.string(), version: z.number(), from: z.array(z.string()) });
export type BehindEntry = z.infer<typeof behindEntry>;

const progress = z.object({
  /** How many entries hold the plan. */
  parts: z.number(),
  step: z.number(),
  /** How many of that step's requests or writes are certainly done. */
  offset: z.number(),
  behind: z.array(behindEntry),
});

export type Progress = z.infer<typeof progress>;

const ledgerRecord = z.object({
  name: z.string(),
  checksum: z.string(),
  /** Absent while the migration is under way. */
  appliedAt: z.string().optional(),
  data: progress,
});

export type LedgerRecord = z.infer<typeof ledgerRecord>;

/** Well under the hosted cap on an entry's size. */
const charactersPerPart = 200_000;

export function fieldsOf({ fields }: StoredEntry): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(fields).map(([id, byLocale]) => [id, Object.values(byLocale ?? {})[0]]),
  );
}

export class Ledger {
  constructor(
    readonly management: Management,
    private readonly locale: string,
  ) {}

  async read(): Promise<LedgerRecord[]> {
    const type = await ifFound(this.management.contentType.get({ contentTypeId: ledgerType }));
    if (!type?.sys.publishedVersion) return [];
    const entries = await allEntries(this.management, {
      content_type: ledgerType,
      'fields.checksum[exists]': true,
    });
    return entries.map((entry) => ledgerRecord.parse(fieldsOf(entry)));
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
          field('data', 'Data', 'Object'),
        ],
      }));
    if (!type.sys.publishedVersion) await contentType.publish(address, type);
  }

  find(entryId: string): Promise<StoredEntry | undefined> {
    return ifFound(this.management.entry.get({ entryId }));
  }

  /** Fails with a version mismatch unless `stored` is the entry as it is now, or it has none. */
  replace(entryId: string, stored: StoredEntry | undefined, values: object): Promise<StoredEntry> {
    const { entry } = this.management;
    const fields = Object.fromEntries(
      Object.entries(values).map(([id, value]) => [id, { [this.locale]: value }]),
    );
    return stored
      ? entry.update({ entryId }, { ...stored, fields })
      : entry.createWithId({ entryId, contentTypeId: ledgerType }, { fields });
  }

  async put(entryId: string, values: object): Promise<void> {
    await this.replace(entryId, await this.find(entryId), values);
  }

  async remove(entryId: string): Promise<void> {
    await ifFound(this.management.entry.delete({ entryId }));
  }

  write(record: LedgerRecord): Promise<void> {
    return this.put(`migration-${record.name}`.slice(0, 64), record);
  }

  /** A half-applied migration cannot be planned again, so its plan is kept until it ends. */
  async keepPlan(steps: readonly Step[]): Promise<number> {
    const packed = gzipSync(JSON.stringify(steps)).toString('base64');
    const parts = Math.ceil(packed.length / charactersPerPart);
    for (let part = 0; part < parts; part++) {
      const text = packed.slice(part * charactersPerPart, (part + 1) * charactersPerPart);
      await this.put(`migration-plan-${part}`, {
        name: 'Plan of the running migration',
        data: { text },
      });
    }
    return parts;
  }

  async readPlan(parts: number): Promise<Step[]> {
    let packed = '';
    for (let part = 0; part < parts; part++) {
      const stored = await this.management.entry.get({ entryId: `migration-plan-${part}` });
      packed += z.object({ text: z.string() }).parse(fieldsOf(stored).data).text;
    }
    return z.array(step).parse(JSON.parse(gunzipSync(Buffer.from(packed, 'base64')).toString()));
  }

  async dropPlan(parts: number): Promise<void> {
    for (let part = 0; part < parts; part++) await this.remove(`migration-plan-${part}`);
  }
}
