import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { contentTypeSchema } from '../../src/monomer/shared/content-type';
import { UserError } from '../../src/monomer/shared/user-error';
import { managementClient, type Management } from '../../src/monomer/engine/management';
import {
  catalogueOf,
  readCatalogue,
  type Catalogue,
} from '../../src/features/product-import/stored';
import { readSettings } from './settings';
import { withBackend } from './with-backend';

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
  { writes }: { writes: boolean },
  work: (catalogue: Catalogue, management: Management) => Promise<void>,
): Promise<void> {
  const settings = readSettings();
  return withBackend(settings, async (connection) => {
    const management = managementClient(connection, settings.secret('CONTENTFUL_MANAGEMENT_TOKEN'));
    const stored = await readCatalogue(management);
    if (!stored && writes)
      throw new UserError(
        'The content model has no products yet. Run "npx monomer migrate" first.',
      );
    await work(stored ?? (await emptyCatalogue()), management);
  });
}
