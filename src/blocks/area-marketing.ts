export const blocks = [] as const;

export const pending = {
  heroBanner: [],
  formContainer: [],
  textMedia: [],
  richTextContainer: ['Cards Slider with Globe Background'],
  cardContainer: [
    'Before and After image comparison',
    'Big numbers light',
    'Big numbers dark',
    'percentage-info slider',
    'Research section with a chart',
    'photo/video gallery',
    'Photo gallery with viewer',
    '4 media mosaic',
    'Hero with video plus images and a button',
    'animated map cards with country units and map links',
    'vertical slider',
    'picker with title and image',
    'Company landmarks by year',
  ],
  baseComponent: ['Jobs section', 'tree nation'],
} as const;
