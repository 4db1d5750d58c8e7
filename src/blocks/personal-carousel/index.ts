import { summariseProduct } from '../../features/catalogue/product-summary';
import { summariseMedia } from '../../features/media/summary';
import { defineBlock, sample } from '../kit';
import { news, podcasts, videos, webinars } from '../sample-media';
import { sampleRequests } from '../sample-records';
import { sampleProducts } from '../sample-values';
import { MediaTabs, PersonalisedNews, RecommendedProducts, SampleStatusCards } from './views';

const fields = ['title', 'subtitle', 'buttonLabel', 'buttonLink'] as const;
const titled = (title: string) => sample('baseComponent', { title });
const media = [news, webinars, videos, podcasts].flatMap((entries) =>
  entries.slice(0, 5).map((entry) => summariseMedia(entry)),
);

export const recommendedProducts = defineBlock({
  type: 'baseComponent',
  view: RecommendedProducts,
  variants: {
    'Scrollable product cards': {
      id: 'recommended-products',
      label: 'Products for the customer’s interests',
      fields,
      sample: titled('Recommended for you'),
      sampleData: { terms: [], sample: sampleProducts.slice(0, 4).map(summariseProduct) },
    },
  },
});

export const personalisedNews = defineBlock({
  type: 'baseComponent',
  view: PersonalisedNews,
  variants: {
    'personalised news': {
      id: 'personalised-news',
      label: 'News for the customer’s interests',
      fields,
      sample: titled('News on your subjects'),
      sampleData: { terms: [], sample: media.filter(({ type }) => type === 'News') },
    },
  },
});

const mediaTabs = defineBlock({
  type: 'baseComponent',
  view: MediaTabs,
  variants: {
    'Scrollable media cards': {
      id: 'media-tabs',
      label: 'The latest media, in tabs',
      fields,
      sample: titled('To read, watch and hear'),
      sampleData: media,
    },
  },
});

const sampleStatusCards = defineBlock({
  type: 'baseComponent',
  view: SampleStatusCards,
  variants: {
    'Scrollable request cards': {
      id: 'sample-status-cards',
      label: 'The status of the customer’s samples',
      fields: [...fields, 'moreLink'],
      sample: titled('Your samples'),
      sampleData: sampleRequests,
    },
  },
});

export const personalBlocks = [
  recommendedProducts,
  personalisedNews,
  mediaTabs,
  sampleStatusCards,
] as const;
