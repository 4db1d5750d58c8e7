import type Migration from 'contentful-migration';
import { choice, createType, date, entry, file, line, localized, many } from './support/fields';
import { marketTerms } from './support/shared-fields';

export default function migrate(migration: Migration): void {
  createType(
    migration,
    'document',
    {
      name: 'Document',
      description: 'A datasheet, certificate or other file that needs a login.',
      displayField: 'name',
    },
    {
      name: localized(line('Name', 'Shown in lists of documents.')),
      category: choice('Category', 'What the document describes.', ['Product', 'Formulation']),
      type: choice('Type', 'The list that shows this document.', [
        'legal',
        'certification',
        'technical',
        'catalogue',
      ]),
      kind: choice('Kind', 'Technical sheet, safety sheet, certificate of analysis or other.', [
        'TDS',
        'SDS',
        'CoA',
        'other',
      ]),
      revisionDate: date('Revision date', 'The date printed on the document.'),
      files: localized(many(file('Files', 'Only signed-in customers can download these.'), 15)),
      product: entry('Product', 'The product or formulation that it belongs to.', ['product']),
      ...marketTerms,
    },
  );
}
