import type Migration from 'contentful-migration';
import { createType, entry, image, line, localized, many, text, toggle } from './support/fields';
import { block, button, topHeading } from './support/shared-fields';

export default function migrate(migration: Migration): void {
  createType(
    migration,
    'bannerSlide',
    {
      name: 'Banner slide',
      description: 'One picture and message of a banner.',
      displayField: 'title',
    },
    {
      title: localized(line('Title', 'Most banners show 30 characters; the small one shows 200.')),
      topHeading,
      description: localized(text('Description', 'Banners show its first 210 characters.')),
      image: localized(image('Image', 'A wide picture, at least 1920 px across.')),
      mobileImage: localized(image('Image on phones', 'Replaces the image below 600 px.')),
      buttonImage: image('Button icon', 'A small picture inside the button.'),
      ...button,
    },
  );

  createType(
    migration,
    'heroBanner',
    { name: 'Banner', description: 'The opening of a page.', displayField: 'title' },
    block(
      [
        'Small banner',
        'Thin banner',
        'Big banner',
        'Banner with title text and image',
        'Banner with text and button',
        'Slider with title, text and image',
        'Banner with Title, subtitle and background',
        'default banner',
        'welcome',
        'Banner with user name and last access time stamp',
        'Banner with Contact Form',
      ],
      {
        title: localized(line('Title', 'The heading, in banners that have no slides.')),
        subtitle: localized(text('Subtitle', 'One or two sentences under the title.')),
        footerText: localized(line('Footer text', 'A short note at the foot of the banner.')),
        slideMode: toggle('Advance by itself', 'Shows the next slide every 4 seconds.'),
        slides: many(entry('Slides', 'The first one is shown first.', ['bannerSlide']), 12),
        product: entry('Product', 'For the product detail variant.', ['product']),
        form: entry('Form', 'For the product detail variant.', ['formContainer']),
      },
    ),
  );
}
