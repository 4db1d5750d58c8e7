import type Migration from 'contentful-migration';
import {
  choice,
  createType,
  entry,
  image,
  json,
  line,
  localized,
  many,
  richText,
  text,
} from './support/fields';
import { block, description, title } from './support/shared-fields';

export default function migrate(migration: Migration): void {
  createType(
    migration,
    'form',
    {
      name: 'Form',
      description: 'The texts of one form, or of one step of it.',
      displayField: 'title',
    },
    {
      title,
      description,
      fields: localized(json('Field labels', 'Replaces standard labels, by field key.')),
      leftButton: localized(line('Left button', 'Usually "Back".')),
      rightButton: localized(line('Right button', 'Usually "Next" or "Send".')),
      disclaimer: richText('Disclaimer', 'Small print under the form.'),
      formSubject: localized(line('Subject', 'The subject of the message that staff receive.')),
      category: choice('Contact category', 'Decides who receives the message.', [
        'MeioAmbiente',
        'RecursosHumanos',
        'SuporteCliente',
        'Vendas',
        'Amostras',
        'ElogiosSugestoes',
        'Reclamacoes',
        'Denuncias',
        'Outros',
      ]),
      successTitle: localized(line('Success title', 'Shown once the form is sent.')),
      successMessage: localized(text('Success message', 'Say what happens next.')),
      failTitle: localized(line('Failure title', 'Shown if sending fails.')),
      failMessage: localized(text('Failure message', 'Say what to do now.')),
      messageButton: localized(line('Message button', 'Closes the result message.')),
      images: many(image('Images', 'Shown beside the form.'), 5),
    },
  );

  createType(
    migration,
    'formContainer',
    { name: 'Form block', description: 'Places a form on a page.', displayField: 'variant' },
    block(
      [
        'Two Columns Form and Image',
        'Change Password Form',
        'New Password Form',
        'Registration Form',
        'First Access Form',
        'My Account Form',
        'Contact Form',
        'Sample request form',
        'Specialist request form',
      ],
      {
        goBackButton: localized(line('Back label', 'The label of the link that goes back.')),
        forms: many(entry('Forms', 'One for each step or category.', ['form']), 15),
      },
    ),
  );
}
