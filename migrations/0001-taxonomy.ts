import type Migration from 'contentful-migration';
import { choice, createType, entry, integer, line, lines, localized } from './support/fields';

export default function migrate(migration: Migration): void {
  createType(
    migration,
    'taxonomyTerm',
    {
      name: 'Taxonomy term',
      description: 'One value of a catalogue filter, or a label for media.',
      displayField: 'name',
    },
    {
      kind: choice('Kind', 'The list that this term belongs to.', [
        'businessUnit',
        'segment',
        'subsegment',
        'productClass',
        'benefit',
        'typeOfApplication',
        'galenicalForm',
        'certificationsAndStandards',
        'label',
      ]),
      key: line(
        'Key',
        'Names the term in addresses and imports. Keep it when you rename the term.',
      ),
      name: localized(line('Name', 'What visitors read in filters and on labels.')),
      parent: entry('Parent', 'The business unit of a segment, or the segment of a subsegment.', [
        'taxonomyTerm',
      ]),
      order: integer('Order', 'Lower numbers come first.'),
      interests: lines('Interests', 'The customer interests or subjects that this term answers.'),
    },
  );
}
