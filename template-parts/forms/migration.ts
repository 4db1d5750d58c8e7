import type Migration from 'contentful-migration';

const kinds = [
  'Text',
  'Long text',
  'Name',
  'Email',
  'Phone',
  'Number',
  'Date',
  'Choice',
  'Multiple choice',
  'Checkbox',
];

/** Monomer reads these two types by their ids and those of their fields. You may add more fields. */
export default function migrate(migration: Migration): void {
  const field = migration.createContentType('webFormField', {
    name: 'Form field',
    description: 'One question of a form.',
    displayField: 'label',
  });
  field.createField('label', { name: 'Label', type: 'Symbol', required: true, localized: true });
  field.createField('kind', {
    name: 'Kind',
    type: 'Symbol',
    required: true,
    validations: [{ in: kinds }],
  });
  field.createField('required', { name: 'Required', type: 'Boolean' });
  field.createField('help', { name: 'Help', type: 'Symbol', localized: true });
  field.createField('options', {
    name: 'Options',
    type: 'Array',
    localized: true,
    items: { type: 'Symbol' },
    validations: [{ size: { max: 300 } }],
  });
  field.createField('min', { name: 'Lowest number', type: 'Number' });
  field.createField('max', { name: 'Highest number', type: 'Number' });

  field.changeFieldControl('kind', 'builtin', 'dropdown', {
    helpText: 'A reply to a message goes to its first Email. For consent, use a required Checkbox.',
  });
  field.changeFieldControl('help', 'builtin', 'singleLine', {
    helpText: 'Shown under the label. It may hold a link: [Privacy policy](/privacy).',
  });
  field.changeFieldControl('options', 'builtin', 'tagEditor', {
    helpText: 'For Choice and Multiple choice, which are not shown until they have some.',
  });
  field.changeFieldControl('min', 'builtin', 'numberEditor', { helpText: 'For Number.' });
  field.changeFieldControl('max', 'builtin', 'numberEditor', { helpText: 'For Number.' });

  const form = migration.createContentType('webForm', {
    name: 'Form',
    description: 'Asks visitors some questions, and keeps their messages in the inbox.',
    displayField: 'name',
  });
  form.createField('name', { name: 'Name', type: 'Symbol', required: true });
  form.createField('title', { name: 'Title', type: 'Symbol', localized: true });
  form.createField('intro', { name: 'Introduction', type: 'Text', localized: true });
  form.createField('questions', {
    name: 'Fields',
    type: 'Array',
    required: true,
    items: {
      type: 'Link',
      linkType: 'Entry',
      validations: [{ linkContentType: ['webFormField'] }],
    },
    validations: [{ size: { max: 50 } }],
  });
  form.createField('submitLabel', { name: 'Button', type: 'Symbol', localized: true });
  form.createField('successText', { name: 'Text after sending', type: 'Text', localized: true });
  form.createField('recipients', {
    name: 'Recipients',
    type: 'Array',
    items: {
      type: 'Symbol',
      validations: [
        {
          regexp: { pattern: '^[^\\s@<>(),;:"]+@[^\\s@<>(),;:"]+\\.[^\\s@<>(),;:".]{2,}$' },
          message: 'Each recipient is one email address.',
        },
      ],
    },
    validations: [{ size: { max: 10 } }],
  });

  form.changeFieldControl('name', 'builtin', 'singleLine', {
    helpText: 'Names the form in the inbox, and is the subject of its mail.',
  });
  form.changeFieldControl('submitLabel', 'builtin', 'singleLine', {
    helpText: 'Leave it empty for "Send".',
  });
  form.changeFieldControl('recipients', 'builtin', 'tagEditor', {
    helpText: 'The addresses that get each message by mail. Visitors never see them.',
  });
}
