import type { MediaLayout } from '../../features/media/media-card';
import type { ListName } from '../../features/media/query';

export interface GridShape {
  /** What it lists, unless it lets editors choose a media type and they have. */
  list: ListName;
  layout: MediaLayout;
  /** From 1200 px. */
  size: number;
  isNumbered: boolean;
  hasFilter?: boolean;
  prefersExternal?: boolean;
}

export const narrowSize = 3;
const largestSize = 24;

export const shapes = {
  'media-grid-paginated': { list: 'videos', layout: 'standard', size: 6, isNumbered: true },
  'media-grid-search': {
    list: 'all',
    layout: 'standard',
    size: 6,
    isNumbered: false,
    hasFilter: true,
  },
  'news-grid': { list: 'news', layout: 'standard', size: 6, isNumbered: true, hasFilter: true },
  'recorded-events-grid': { list: 'recorded', layout: 'poster', size: 6, isNumbered: true },
  'webinar-grid': {
    list: 'webinars',
    layout: 'speaker',
    size: 6,
    isNumbered: true,
    prefersExternal: true,
  },
  'podcast-grid': { list: 'podcasts', layout: 'horizontal', size: 3, isNumbered: true },
  'release-grid': { list: 'releases', layout: 'big', size: 3, isNumbered: true, hasFilter: true },
} satisfies Record<string, GridShape>;

export function pageSize(shape: GridShape, cardsPerPage = 0): number {
  return cardsPerPage > 0 ? Math.min(cardsPerPage, largestSize) : shape.size;
}
