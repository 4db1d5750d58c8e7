// npm run bench -- generate FILE PRODUCTS DOCUMENTS [SEED], then `monomer import FILE`.
import { writeFileSync } from 'node:fs';
import { generateCatalogue } from './generator';

const [file, ...typed] = process.argv.slice(3);
const [products = NaN, documents = NaN, seed = 1] = typed.map(Number);
if (!file || ![products, documents, seed].every((value) => Number.isInteger(value) && value >= 0)) {
  console.error('Usage: npm run bench -- generate FILE PRODUCTS DOCUMENTS [SEED]');
  process.exit(1);
}
const catalogue = generateCatalogue({ products, documents }, seed);
writeFileSync(file, JSON.stringify(catalogue));
console.log(
  `Wrote ${catalogue.entries.length} entries. Load them with: npx monomer import ${file}`,
);
