// Each command loads on use, so that `monomer --help` waits for none of their libraries.
import type { SiteCommands } from 'monomer/config';

const commands: SiteCommands = (program, tools) => {
  program
    .command('import-products')
    .description('create and update products from a CSV, TSV or XLSX file, matched by sku')
    .argument('<file>')
    .option('--dry-run', 'only show what would change')
    .option('--language <code>', 'pt, es or en: the language of the texts whose headers name none')
    .option('--json', 'print the parsed products, the changes and the problems as JSON')
    .action(async (file, options) =>
      (await import('./import-products')).importProducts(tools, file, options),
    );

  program
    .command('export-products')
    .description('write the products to a .csv, .tsv or .xlsx file that import-products reads')
    .argument('<file>')
    .action(async (file) => (await import('./export-products')).exportProducts(tools, file));
};

export default commands;
