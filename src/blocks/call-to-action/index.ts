import { AccessDenied } from '../../features/notices/access-denied';
import { defineBlock } from '../kit';
import { CareersBox, ContactBox, PressBox } from './boxes';
import { CatalogueDownload, Help } from './cards';
import * as samples from './samples';

const boxFields = [
  'title',
  'topHeading',
  'description',
  'buttonLabel',
  'buttonLink',
  'cards',
] as const;
const noticeFields = ['title', 'subtitle', 'buttonLabel', 'buttonLink'] as const;

const contactBox = defineBlock({
  type: 'richTextContainer',
  view: ContactBox,
  variants: {
    'contact box': {
      id: 'contact-box',
      label: 'Contact box',
      fields: ['title', 'items'],
      sample: samples.contact,
    },
  },
});

const pressBox = defineBlock({
  type: 'cardContainer',
  view: PressBox,
  variants: {
    'Press box': {
      id: 'press-box',
      label: 'Press contact',
      anchor: 'contact-box',
      fields: boxFields,
      sample: samples.press,
    },
  },
});

const careersBox = defineBlock({
  type: 'cardContainer',
  view: CareersBox,
  variants: {
    'Careers box': {
      id: 'careers-box',
      label: 'Invitation to careers',
      anchor: 'our-jobs',
      fields: [...boxFields, 'visibleLocales'],
      sample: samples.careers,
    },
  },
});

const helpCard = defineBlock({
  type: 'baseComponent',
  view: Help,
  variants: {
    'Help card': {
      id: 'help-card',
      label: 'Help card',
      fields: noticeFields,
      sample: samples.help,
    },
  },
});

const catalogueDownload = defineBlock({
  type: 'baseComponent',
  view: CatalogueDownload,
  variants: {
    'Catalogue download card': {
      id: 'catalogue-download',
      label: 'Catalogue download',
      fields: ['title', 'subtitle', 'buttonLabel', 'image', 'catalog'],
      sample: samples.catalogue,
    },
  },
});

const accessDenied = defineBlock({
  type: 'baseComponent',
  view: AccessDenied,
  variants: {
    'Access-denied block': {
      id: 'access-denied',
      label: 'Access denied',
      fields: [...noticeFields, 'image', 'button2Label', 'externalLinks'],
      sample: samples.denied,
    },
  },
});

export const callToActionBlocks = [
  contactBox,
  pressBox,
  careersBox,
  helpCard,
  catalogueDownload,
  accessDenied,
] as const;
