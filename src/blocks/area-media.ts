import { allEvents, pastEvents, upcomingEvents } from './event-list';
import { mediaDetail, newsArticle, releaseArticle } from './media-detail';
import { chosenMedia, mediaGrid } from './media-grid';

export const blocks = [
  mediaGrid,
  chosenMedia,
  upcomingEvents,
  pastEvents,
  allEvents,
  newsArticle,
  releaseArticle,
  mediaDetail,
] as const;

export const pending = {
  heroBanner: [],
  formContainer: [],
  textMedia: [],
  richTextContainer: [],
  cardContainer: [],
  baseComponent: [],
} as const;
