import type Migration from 'contentful-migration';
import {
  between,
  choice,
  createType,
  entry,
  file,
  image,
  integer,
  line,
  localized,
  many,
  richText,
} from './support/fields';
import { anchor, block, button, title, topHeading } from './support/shared-fields';

const variants = [
  'two columns with image',
  'Two columns with video',
  'Two columns with buttons',
  'Two columns with disclaimer',
  'Text with go-back button',
  'one column label/title/text',
  'Text on gray background',
  'Text with anchor button',
  'plain text block',
  'image+text',
  'text-and-image with a button opening in a new tab',
  'mission/vision block',
  'mission-vision-values',
  'Text with whistleblowing buttons',
  'environment/quality',
  'global expansion with a side anchor menu',
  'Embedded video story section',
  'reports with download buttons',
  'contact box',
  '9 Cards Grid',
  'Cards Slider with Globe Background',
  'Cards Slider',
  'image slider with caption and side buttons',
];

export default function migrate(migration: Migration): void {
  createType(
    migration,
    'textBlock',
    {
      name: 'Text',
      description: 'One passage of a text block, with its pictures and button.',
      displayField: 'title',
    },
    {
      title,
      topHeading,
      richText: richText('Text', 'Headings, lists, tables, links and pictures.'),
      disclaimer: richText('Disclaimer', 'Small print after the text.'),
      images: many(image('Images', 'Most layouts show the first.'), 5),
      imagePosition: choice('Image position', 'The side of the picture on wide screens.', [
        'left',
        'right',
      ]),
      ...button,
      buttonStyle: choice('Button style', 'Use one primary button a screen.', [
        'Primary',
        'Secondary',
      ]),
      videoUrl: localized(line('Video', 'A YouTube link or id.')),
      videoWidth: integer('Video width', 'In pixels; 488 if empty.', between(1, 4000)),
      videoHeight: integer('Video height', 'In pixels; 368 if empty.', between(1, 4000)),
      files: localized(many(file('Files', 'Public files to download.'), 15)),
      ...anchor,
    },
  );

  createType(
    migration,
    'richTextContainer',
    {
      name: 'Text block',
      description: 'Lays out passages of text, with pictures or cards.',
      displayField: 'title',
    },
    block(variants, {
      title,
      items: many(entry('Passages', 'Shown in this order.', ['textBlock']), 25),
      cards: many(entry('Cards', 'For the variants that show cards.', ['card', 'unit']), 15),
    }),
  );
}
