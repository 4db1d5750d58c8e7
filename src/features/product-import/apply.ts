import { describeApiError, type Management, type StoredEntry } from 'monomer/management';
import { UserError } from 'monomer/shared';
import pMap from 'p-map';
import { defaultLocale } from './parse-products';
import type { Plan, PlannedProduct } from './plan';
import type { NewTerm } from './terms';

const concurrency = 6;

function publish({ entry }: Management, stored: StoredEntry): Promise<unknown> {
  return entry.publish({ entryId: stored.sys.id }, stored);
}

async function addTerm(management: Management, { id, ...values }: NewTerm): Promise<void> {
  const fields = Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, { [defaultLocale]: value }]),
  );
  await publish(
    management,
    await management.entry.createWithId({ entryId: id, contentTypeId: 'taxonomyTerm' }, { fields }),
  );
}

async function write(
  management: Management,
  { id: entryId, stored, fields, publishes }: PlannedProduct,
): Promise<void> {
  const saved = stored
    ? await management.entry.update({ entryId }, { ...stored, fields })
    : await management.entry.createWithId({ entryId, contentTypeId: 'product' }, { fields });
  if (publishes) await publish(management, saved);
}

/** Writes a plan that has no problems. If the CMS fails halfway, the same file finishes the work. */
export async function applyPlan(
  management: Management,
  plan: Plan,
  onProgress: (done: number, total: number) => void,
): Promise<void> {
  if (plan.problems.length > 0) throw new Error('A plan with problems cannot be applied.');
  await pMap(plan.unfinishedTerms, (term) => publish(management, term), { concurrency });
  await pMap(plan.newTerms, (term) => addTerm(management, term), { concurrency });

  const due = plan.products.filter(({ action }) => action !== 'unchanged');
  let done = 0;
  let failure: string | undefined;
  async function writeUnlessStopped(product: PlannedProduct): Promise<void> {
    if (failure) return;
    try {
      await write(management, product);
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
