import type Migration from 'contentful-migration';
import {
  between,
  choice,
  choices,
  createType,
  decimal,
  entry,
  image,
  integer,
  line,
  localized,
  many,
  required,
  richText,
  slug,
  text,
} from './support/fields';
import { description, marketTerms, term } from './support/shared-fields';

export default function migrate(migration: Migration): void {
  createType(
    migration,
    'product',
    {
      name: 'Product',
      description: 'An ingredient, or a formulation that uses ingredients.',
      displayField: 'productName',
    },
    {
      productType: required(
        choice('Product type', 'A formulation is a recipe.', ['Product', 'Formulation']),
      ),
      productName: required(localized(line('Name', 'The commercial name.'))),
      slug: slug('The last part of the address. If empty, it is made from the name and the SKU.'),
      sku: line('SKU', 'The product code. Samples can be requested only with one.'),
      slogan: localized(line('Slogan', 'One line under the name.')),
      description,
      productImage: image('Image', 'Shown on cards and on the product page.'),
      page: entry('Page', 'A page composed for this product, to replace the standard one.', [
        'page',
      ]),
      inciName: text('INCI name', 'Divide the names of a blend by "(and)" or a semicolon.'),
      casNumber: line('CAS number', 'Divide several by a semicolon, a comma or a slash.'),
      dcb: line('DCB', 'The Brazilian common denomination.'),
      chemicalDescription: localized(text('Chemical description', 'What the substance is.')),
      formulationCode: line('Formulation code', 'For formulations only.'),
      pHRange: line('pH range', 'For example 5.5-7.0.'),
      useLevel: line('Use level', 'The recommended dose, for example 0.5-2%.'),
      solubility: localized(line('Solubility', 'For example "Soluble in water".')),
      physicalForm: localized(line('Physical form', 'For example "White powder".')),
      origin: localized(line('Origin', 'For example "Sugar cane, by fermentation".')),
      shelfLifeMonths: integer('Shelf life', 'In months.', between(0)),
      sampleUnits: choices('Sample units', 'The units that samples come in. Empty means Unit.', [
        'Unit',
        'Kilo',
        'Mill',
        'Gram',
        'Ton',
        'Piece',
      ]),
      datasheet: entry('Datasheet', 'The document behind the download button.', ['document']),
      ingredients: many(
        entry('Ingredients', 'The lines of a formulation, in order.', ['ingredientLine']),
        60,
      ),
      procedure: richText('Procedure', 'How to prepare a formulation.'),
      ...marketTerms,
      productClass: many(term('Product class'), 30),
      benefit: many(term('Benefit'), 30),
      typeOfApplication: many(term('Type of application'), 30),
      galenicalForm: many(term('Galenical form'), 30),
      certificationsAndStandards: many(term('Certifications and standards'), 30),
    },
  );

  createType(
    migration,
    'ingredientLine',
    { name: 'Ingredient line', description: 'One line of a formulation.', displayField: 'name' },
    {
      phase: line('Phase', 'For example A, B or C.'),
      product: entry('Product', 'Link it if the ingredient is in the catalogue.', ['product']),
      name: localized(line('Name', 'For an ingredient that is not in the catalogue.')),
      inciName: text('INCI name', 'As on the label of the finished product.'),
      percent: decimal('Percent', 'By weight.', between(0, 100)),
      function: localized(line('Function', 'For example "Emulsifier".')),
    },
  );
}
