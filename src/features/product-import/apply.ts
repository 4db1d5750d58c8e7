import { isDeepStrictEqual } from 'node:util';
import {
  describeApiError,
  ifFound,
  publishEntry,
  type Management,
  type StoredEntry,
} from 'monomer/management';
import { UserError } from 'monomer/shared';
import pMap from 'p-map';
import { defaultLocale } from './parse-products';
import type { Plan, PlannedProduct } from './plan';
import type { NewTerm } from './terms';

const concurrency = 6;

/** With a release, what would be published goes into that instead. */
interface Destination {
  management: Management;
  releaseId?: string | undefined;
  /** The release takes the drafts too. */
  takesAll?: boolean | undefined;
}

type Write = Pick<PlannedProduct, 'id' | 'stored' | 'fields' | 'publishes'>;

function termWrite({ id, ...values }: NewTerm): Write {
  const fields = Object.entries(values).map(([name, value]) => [name, { [defaultLocale]: value }]);
  return { id, stored: undefined, fields: Object.fromEntries(fields), publishes: true };
}

/** The release may have its own copy already, of which only what the sheet changes is replaced. */
function overCopy(copy: StoredEntry, { stored, fields }: Write): StoredEntry {
  const changed = Object.keys({ ...stored?.fields, ...fields })
    .filter((name) => !isDeepStrictEqual(stored?.fields[name], fields[name]))
    .map((name) => [name, fields[name]]);
  return { ...copy, fields: { ...copy.fields, ...Object.fromEntries(changed) } };
}

async function write(
  { management, releaseId, takesAll }: Destination,
  contentTypeId: string,
  planned: Write,
): Promise<void> {
  const { id: entryId, stored, fields, publishes } = planned;
  const address = { entryId, releaseId: publishes || takesAll ? releaseId : undefined };
  const copy = address.releaseId ? await ifFound(management.entry.get(address)) : undefined;
  const next = copy ? overCopy(copy, planned) : stored && { ...stored, fields };
  const saved = next
    ? await management.entry.update(address, next)
    : await management.entry.createWithId({ ...address, contentTypeId }, { fields });
  if (publishes && !releaseId) await publishEntry(management, saved);
}

/** Writes a plan that has no problems. If the CMS fails halfway, the same file finishes the work. */
export async function applyPlan(
  management: Management,
  plan: Plan,
  onProgress: (done: number, total: number) => void,
  releaseId?: string,
): Promise<void> {
  if (plan.problems.length > 0) throw new Error('A plan with problems cannot be applied.');
  const destination = { management, releaseId, takesAll: plan.isInRelease };
  const terms = [
    ...plan.unfinishedTerms.map((stored) => ({
      id: stored.sys.id,
      stored,
      fields: stored.fields,
      publishes: true,
    })),
    ...plan.newTerms.map(termWrite),
  ];
  await pMap(terms, (term) => write(destination, 'taxonomyTerm', term), { concurrency });

  const due = plan.products.filter(({ action }) => action !== 'unchanged');
  let done = 0;
  let failure: string | undefined;
  async function writeUnlessStopped(product: PlannedProduct): Promise<void> {
    if (failure) return;
    try {
      await write(destination, 'product', product);
      onProgress(++done, due.length);
    } catch (error) {
      failure ??= `${product.source.sku} was not imported: ${describeApiError(error)}`;
    }
  }
  await pMap(due, writeUnlessStopped, { concurrency });
  if (failure)
    throw new UserError(
      `${failure}\n${done} of ${due.length} products were written. Import the same file again for the rest.`,
    );
}
