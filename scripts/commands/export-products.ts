import { writeFile } from 'node:fs/promises';
import { messageOf, UserError } from '../../src/monomer/shared/user-error';
import {
  exportFormats,
  omittedProducts,
  productRows,
  writeRows,
} from '../../src/features/product-import/export';
import { counted } from '../lib/content-counts';
import { withCatalogue } from '../lib/with-catalogue';

export async function exportProducts(file: string): Promise<void> {
  const format = exportFormats.find((each) => file.toLowerCase().endsWith(`.${each}`));
  if (!format) throw new UserError(`The file's name must end in .${exportFormats.join(', .')}.`);
  await withCatalogue({ writes: false }, async (catalogue) => {
    const rows = productRows(catalogue);
    await writeFile(file, await writeRows(rows, format)).catch((error: unknown) => {
      throw new UserError(`${file} cannot be written. ${messageOf(error)}`);
    });
    console.log(`Wrote ${counted(rows.length - 1, 'product')} to ${file}.`);
    for (const { id, name, why } of omittedProducts(catalogue)) {
      console.log(
        `Left out, as it ${why === 'archived' ? 'is archived' : 'has no sku'}: ${name} (entry ${id})`,
      );
    }
  });
}
