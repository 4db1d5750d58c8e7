import { baseComponentFields, cardContainerFields } from '../../features/cards/cards-header';
import type { Teasable } from '../../features/cards/teaser';
import { defineBlock, sample } from '../kit';
import { news, podcasts, releases, sampleListing, videos } from '../sample-media';
import { ChosenMedia } from './chosen-media';
import { MediaGrid } from './media-grid';
import { shapes } from './shapes';

const gridFields = [...baseComponentFields, 'cardsPerPage'] as const;
const anyTypeFields = [...gridFields, 'mediaType'] as const;

function grid(id: keyof typeof shapes, title: string, subtitle: string) {
  const options = shapes[id];
  return {
    id,
    options,
    fields: gridFields,
    sample: sample('baseComponent', { title, subtitle }),
    sampleData: sampleListing(options.list),
  };
}

export const mediaGrid = defineBlock({
  type: 'baseComponent',
  view: MediaGrid,
  variants: {
    'Card Grid (Default) with pagination and search bar': {
      ...grid('media-grid-paginated', 'Videos', 'Short demonstrations, filmed at the bench.'),
      label: 'Media in numbered pages',
      fields: anyTypeFields,
    },
    'Card Grid (Default) with search bar': {
      ...grid('media-grid-search', 'The whole archive', 'Everything that we have published.'),
      label: 'Media that load on demand',
      fields: anyTypeFields,
    },
    '(Default) with pagination, search bar and filter': {
      ...grid('news-grid', 'News', 'From the laboratory, the plant and the field.'),
      label: 'News with filters',
      aliases: ['Card Grid (Default) with pagination, search bar and filter'],
      fields: anyTypeFields,
    },
    '(Variant 1) with pagination, search bar': {
      ...grid('recorded-events-grid', 'Recorded events', 'The talks that you missed, in full.'),
      label: 'Recorded events',
      aliases: ['Card Grid (Variant 1) with pagination, search bar'],
    },
    '(Variant 2) with pagination, search bar': {
      ...grid('webinar-grid', 'Webinars', 'One subject, one chemist and your questions.'),
      label: 'Webinars',
      aliases: ['Card Grid (Variant 2) with pagination, search bar'],
    },
    '(Horizontal) with pagination and search bar': {
      ...grid('podcast-grid', 'Podcast', 'Half an hour with people who formulate.'),
      label: 'Podcast episodes',
      aliases: ['Card Grid (Horizontal) with pagination and search bar'],
    },
    '(Big) with pagination and search bar': {
      ...grid('release-grid', 'Press releases', 'Announcements, each with a file to download.'),
      label: 'Press releases',
      aliases: ['Card Grid (Big) with pagination and search bar'],
    },
  },
});

function chosen(id: string, label: string, title: string, cards: Teasable[]) {
  const sampleData: string[] = [];
  return {
    id,
    label,
    fields: cardContainerFields,
    sample: sample('cardContainer', { title, cards }),
    sampleData,
  };
}

export const chosenMedia = defineBlock({
  type: 'cardContainer',
  view: ChosenMedia,
  variants: {
    '3 video cards with modal': {
      ...chosen('video-cards-3', 'Three videos', 'Seen at the bench', videos.slice(0, 3)),
      options: { type: 'Video', layout: 'standard', tone: 'ink' },
    },
    '6 video cards with modal': {
      ...chosen('video-cards-6', 'Six videos', 'A short course in formulation', videos),
      options: { type: 'Video', layout: 'poster', size: 6 },
    },
    ChemyCast: {
      ...chosen('podcast-cards', 'Chosen podcast episodes', 'Listen', podcasts.slice(0, 4)),
      aliases: ['Podcast cards with modal'],
      options: { type: 'Podcast', layout: 'horizontal', tone: 'mist' },
    },
    '3 cards with date, labels, title, text, button': {
      ...chosen(
        'media-cards-text',
        'Three stories in words',
        'Announcements',
        releases.slice(0, 3),
      ),
      options: { type: 'News', layout: 'text' },
    },
    '3 Cards with Date, Label, Image, Title, Text and Button': {
      ...chosen(
        'media-cards-image',
        'Three stories with pictures',
        'Latest news',
        news.slice(0, 3),
      ),
      options: { type: 'News', layout: 'standard' },
    },
    '3 Cards (Simple) with Date, Label, Title and Button': {
      ...chosen('media-cards-simple', 'Three headlines', 'Read next', news.slice(3, 6)),
      options: { type: 'News', layout: 'simple', tone: 'mist' },
    },
  },
});
