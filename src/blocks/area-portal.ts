export const blocks = [] as const;

export const pending = {
  heroBanner: [],
  formContainer: ['Contact Form'],
  textMedia: [],
  richTextContainer: [],
  cardContainer: [],
  baseComponent: [
    'Scrollable product cards',
    'Scrollable media cards',
    'personalised news',
    'Scrollable request cards',
    'sample request floating box',
    'sample tracking list',
    'order tracking list',
    'samples order tracking',
    'products order tracking',
    'CONTACT',
    'SELLER',
  ],
} as const;
