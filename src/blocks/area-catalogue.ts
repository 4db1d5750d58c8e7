export const blocks = [] as const;

export const pending = {
  heroBanner: ['Banner with Contact Form'],
  formContainer: ['Sample request form', 'Specialist request form'],
  textMedia: [],
  richTextContainer: ['reports with download buttons', 'contact box'],
  cardContainer: [
    'Press box',
    'Careers box',
    'download cards grid',
    'download with authentication',
    'Sustainability reports',
    'Certifications and ISO document list',
    'Document-type chooser',
    'product carousel',
  ],
  baseComponent: ['Access-denied block', 'Catalogue download card', 'Help card'],
} as const;
