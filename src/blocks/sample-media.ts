// Media entries for the samples of every family that shows them.
import type { ArtworkName } from '../features/artwork/artwork';
import {
  belongsTo,
  listingOf,
  searchable,
  type Listing,
  type ListName,
} from '../features/media/query';
import { summariseMedia } from '../features/media/summary';
import { sample, type MediaItemEntry, type PageEntry } from './kit';
import { html, picture } from './sample-values';

const today = '2026-06-15';

const subjects: [title: string, description: string, image: ArtworkName][] = [
  [
    'Emulsions without heat',
    'A lotion formed at 25 °C, with a third of the energy and the same droplets.',
    'droplets-forest-2',
  ],
  [
    'What a chromatogram tells you',
    'Reading the peaks on a certificate of analysis, one by one.',
    'chromatogram-lagoon-4',
  ],
  [
    'Butter from a discarded seed',
    'How cupuaçu travels from a cooperative in Pará to a lip balm.',
    'leaves-sage-5',
  ],
  [
    'Tablets that do not cap',
    'Binders, moisture and dwell time in direct compression.',
    'lattice-amber-6',
  ],
  [
    'Preserving above pH 6',
    'Where organic acids stop working, and what to use from there on.',
    'molecules-forest-7',
  ],
  [
    'From the beaker to the vessel',
    'Why tip speed matters more than revolutions when a batch grows.',
    'glassware-clay-8',
  ],
  [
    'Less water in every tonne',
    'Wash water is now treated on site and used a second time.',
    'contours-lagoon-9',
  ],
  [
    'Foam in hard water',
    'Sugar surfactants against calcium, measured in a cylinder.',
    'droplets-amber-10',
  ],
];

const labels = ['Research', 'Quality', 'Sustainability'].map((name) =>
  sample('taxonomyTerm', { key: name.toLowerCase(), name }),
);

const blankPage = sample('page', {});
const page: PageEntry = { ...blankPage, sys: { ...blankPage.sys, href: '/en' } };

function dayAt(daysFromToday: number): string {
  return new Date(Date.parse(today) + daysFromToday * 86_400_000).toISOString().slice(0, 10);
}

const shared = subjects.map(([title, description, image], index) => ({
  title,
  description: html(description),
  thumbnail: picture(image),
  date: dayAt(-10 - index * 55),
  labels: labels.slice(index % 3, (index % 3) + 1),
}));

function items(fields: (index: number) => Partial<MediaItemEntry>): MediaItemEntry[] {
  return shared.map((each, index) => sample('mediaItem', { ...each, ...fields(index) }));
}

function event(index: number): Partial<MediaItemEntry> {
  return {
    mediaType: 'Event',
    page,
    eventCategory: ['Congress', 'Meeting', 'Fairs'][index % 3],
    eventLocale: ['São Paulo', 'Campinas', 'Bogotá'][index % 3],
    modality: 'In person',
    eventBoxes: index % 3 === 0 ? 2 : 1,
  };
}

export const news = shared.map((each) => sample('textMedia', { ...each, variant: 'News', page }));
export const releases = shared.map((each) =>
  sample('textMedia', { ...each, variant: 'Release', page }),
);
export const videos = items((index) => ({
  mediaType: 'Video',
  url: `Qm0ra-Lab0${index}`,
  videoLength: `${4 + index}:20`,
}));
export const podcasts = items((index) => ({
  mediaType: 'Podcast',
  url: `4QuimoraCast000000000${index}`,
  videoLength: `${24 + index} min`,
}));
export const webinars = items(() => ({
  mediaType: 'Webinar',
  videoLength: '45 min',
  authorName: 'Helena Prado',
  authorPosition: 'Application chemist',
  externalLink: 'https://webinars.quimora.example',
}));
export const upcomingEvents = items((index) => ({
  ...event(index),
  date: dayAt(20 + index * 30),
  registration: dayAt(-10),
  finalRegistration: dayAt(15 + index * 30),
  subscribeButtonLink: 'https://eventos.quimora.example',
})).slice(4);
const pastEvents = items(event);
const recordedEvents = items((index) => ({ ...event(index), url: `Qm0ra-Evt0${index}` }));

const library = [
  news,
  releases,
  videos,
  podcasts,
  webinars,
  upcomingEvents,
  pastEvents,
  recordedEvents,
]
  .flat()
  .map((entry) => searchable(summariseMedia(entry)));

/** Each subject once, in turn as each type. */
const mixed = subjects
  .flatMap((_, index) => [news, videos, podcasts, releases][index % 4]?.[index] ?? [])
  .map((entry) => searchable(summariseMedia(entry)));

export function sampleListing(list: ListName): Listing {
  const own = list === 'all' ? mixed : library.filter(({ item }) => belongsTo(list, item, today));
  return { ...listingOf(own, list, 6, today), library: own };
}
