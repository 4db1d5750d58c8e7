import { writeFile } from 'node:fs/promises';
import type { CommandTools } from 'monomer/config';
import { counted, messageOf, UserError } from 'monomer/shared';
import { exportFormats, omittedProducts, productRows, writeRows } from '../export';
import { withCatalogue } from './with-catalogue';

export async function exportProducts(tools: CommandTools, file: string): Promise<void> {
  const format = exportFormats.find((each) => file.toLowerCase().endsWith(`.${each}`));
  if (!format) throw new UserError(`The file's name must end in .${exportFormats.join(', .')}.`);
  await withCatalogue(tools, { writes: false }, async (catalogue) => {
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
