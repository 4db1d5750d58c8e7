import { readFile } from 'node:fs/promises';
import type { CommandTools } from 'monomer/config';
import type { Management } from 'monomer/management';
import { contentTypeSchema, UserError } from 'monomer/shared';
import { z } from 'zod';
import { catalogueOf, readCatalogue, type Catalogue } from '../stored';

/** What a space will hold once it is migrated, so that a file can be checked before any start. */
async function emptyCatalogue(): Promise<Catalogue> {
  const model = JSON.parse(await readFile('content-model/model.json', 'utf8'));
  const { contentTypes } = z.object({ contentTypes: z.array(contentTypeSchema) }).parse(model);
  return catalogueOf(
    contentTypes.find(({ sys }) => sys.id === 'product'),
    [],
    [],
  );
}

export function withCatalogue(
  { withManagement }: CommandTools,
  { writes }: { writes: boolean },
  work: (catalogue: Catalogue, management: Management) => Promise<void>,
): Promise<void> {
  return withManagement(async (management) => {
    const stored = await readCatalogue(management);
    if (!stored && writes)
      throw new UserError(
        'The content model has no products yet. Run "npx monomer migrate" first.',
      );
    await work(stored ?? (await emptyCatalogue()), management);
  });
}
