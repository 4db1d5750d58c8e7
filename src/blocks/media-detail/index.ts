import { defineBlock, sample, type CardContainerEntry } from '../kit';
import { news, podcasts, upcomingEvents, videos, webinars } from '../sample-media';
import { html, pdf, picture, richText } from '../sample-values';
import { NewsArticle, ReleaseArticle } from './article';
import { Detail } from './detail';
import { EventDetail, NewsDetail, PodcastDetail, VideoDetail, WebinarDetail } from './layouts';

const origin = 'https://quimora.example';

const articleFields = [
  'title',
  'description',
  'date',
  'author',
  'labels',
  'text',
  'bannerImage',
  'thumbnail',
  'buttonText',
  'page',
] as const;

const story = {
  title: 'A lotion made without heating the water',
  description: html('Ninety days in the oven could not tell it from the one made at 75 °C.'),
  date: '2026-06-05',
  author: 'Helena Prado',
  labels: [sample('taxonomyTerm', { key: 'research', name: 'Research' })],
  bannerImage: picture('droplets-forest-2'),
  text: richText(
    'Most of the energy in an emulsion goes into heating water and cooling it again. We made the same lotion both ways, in the same 200 kg vessel.',
    'The cold batch took 70 minutes instead of 190. Its droplets measured 2 µm on the first day, and still did on the ninetieth.',
  ),
};

export const newsArticle = defineBlock({
  type: 'textMedia',
  view: NewsArticle,
  variants: {
    News: {
      id: 'news-article',
      label: 'News article',
      fields: articleFields,
      without: ['file', 'fileDownloadButton'],
      sample: sample('textMedia', story),
      sampleData: { origin },
    },
  },
});

export const releaseArticle = defineBlock({
  type: 'textMedia',
  view: ReleaseArticle,
  variants: {
    Release: {
      id: 'release-article',
      label: 'Press release',
      fields: [...articleFields, 'file', 'fileDownloadButton'],
      sample: sample('textMedia', { ...story, file: pdf('Press release') }),
      sampleData: { origin },
    },
  },
});

const highlight = {
  highlightedTitle: 'What to bring',
  highlightedDescription: html('A formula that troubles you. The last half hour is for questions.'),
};

function detail(id: string, label: string, cards: CardContainerEntry['cards']) {
  const first = cards.slice(0, 1);
  return {
    id,
    label,
    fields: ['topHeading', 'cards', 'buttonLabel', 'buttonLink'] as const,
    sample: sample('cardContainer', { cards: first }),
    sampleData: { origin, today: '2026-06-15', webinars: first.map(({ sys }) => sys.id) },
  };
}

export const mediaDetail = defineBlock({
  type: 'cardContainer',
  view: Detail,
  variants: {
    'News detail card': {
      ...detail('news-detail', 'One news item', news),
      options: { type: 'News', Layout: NewsDetail },
    },
    'Event detail card': {
      ...detail(
        'event-detail',
        'One event',
        upcomingEvents.map((each) => ({ ...each, ...highlight })),
      ),
      fields: ['topHeading', 'cards', 'buttonLabel'],
      without: ['buttonLink'],
      options: { type: 'Event', Layout: EventDetail },
    },
    'Podcast detail card': {
      ...detail('podcast-detail', 'One podcast episode', podcasts),
      options: { type: 'Podcast', Layout: PodcastDetail, tone: 'mist' },
    },
    'Video detail card': {
      ...detail('video-detail', 'One video', videos),
      options: { type: 'Video', Layout: VideoDetail, tone: 'ink' },
    },
    'Webinar detail card': {
      ...detail(
        'webinar-detail',
        'One webinar',
        webinars.map((each) => ({ ...each, ...highlight })),
      ),
      options: { type: 'Webinar', Layout: WebinarDetail },
    },
  },
});
