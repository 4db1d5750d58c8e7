import { sampleUser } from '../../features/auth/sample-user';
import { defineBlock } from '../kit';
import { BackdropBanner } from './backdrop-banner';
import { PageHeading } from './page-heading';
import { LastAccessBanner, WelcomeBanner } from './personal-banners';
import * as samples from './samples';
import { SlideBanner } from './slide-banner';

/** The texts show while there is no slide. */
const slideFields = ['slides', 'slideMode', 'title', 'subtitle', 'footerText'] as const;
const headingFields = ['title', 'subtitle', 'footerText', 'slides'] as const;

const slideBanner = defineBlock({
  type: 'heroBanner',
  view: SlideBanner,
  variants: {
    'Big banner': {
      id: 'hero-big',
      label: 'Full-screen picture',
      fields: slideFields,
      options: { layout: 'big', titleLook: 'display', titleLimit: 30 },
      sample: samples.big,
    },
    'Small banner': {
      id: 'hero-small',
      label: 'Picture with a long title',
      fields: slideFields,
      options: { layout: 'small', titleLook: 'subtitle', titleLimit: 200, hideDescription: true },
      sample: samples.small,
    },
    'Thin banner': {
      id: 'hero-thin',
      label: 'Thin strip',
      fields: slideFields,
      options: { layout: 'thin', titleLook: 'title', titleLimit: 30 },
      sample: samples.thin,
    },
    'Banner with title text and image': {
      id: 'hero-title-text-image',
      label: 'Text beside a picture',
      fields: slideFields,
      options: { layout: 'split', tone: 'mist', titleLook: 'title', titleLimit: 60 },
      sample: samples.split,
    },
    'Banner with text and button': {
      id: 'hero-text-button',
      label: 'Centred text and button',
      fields: slideFields,
      options: { layout: 'centred', titleLook: 'display', titleLimit: 30 },
      sample: samples.centred,
    },
    'Slider with title, text and image': {
      id: 'hero-slider',
      label: 'Slider with a text panel',
      fields: slideFields,
      options: { layout: 'panel', tone: 'paper', titleLook: 'title', titleLimit: 30 },
      sample: samples.panel,
    },
  },
});

const backdropBanner = defineBlock({
  type: 'heroBanner',
  view: BackdropBanner,
  variants: {
    'Banner with Title, subtitle and background': {
      id: 'hero-title-background',
      label: 'Title over a background',
      fields: headingFields,
      sample: samples.backdrop,
    },
  },
});

const pageHeading = defineBlock({
  type: 'heroBanner',
  view: PageHeading,
  variants: {
    'default banner': {
      id: 'hero-default',
      label: 'Plain page heading',
      fields: headingFields,
      sample: samples.heading,
    },
  },
});

export const welcomeBanner = defineBlock({
  type: 'heroBanner',
  view: WelcomeBanner,
  variants: {
    welcome: {
      id: 'hero-welcome',
      label: 'Welcome by name',
      fields: slideFields,
      sampleData: { user: sampleUser },
      sample: samples.welcome,
    },
  },
});

export const lastAccessBanner = defineBlock({
  type: 'heroBanner',
  view: LastAccessBanner,
  variants: {
    'Banner with user name and last access time stamp': {
      id: 'hero-last-access',
      label: 'Name and last access',
      fields: ['title', 'subtitle'],
      sampleData: { user: sampleUser },
      sample: samples.lastAccess,
    },
  },
});

export const heroBannerBlocks = [slideBanner, backdropBanner, pageHeading] as const;
