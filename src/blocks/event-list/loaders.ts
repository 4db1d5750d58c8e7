import { loadListing } from '../../features/media/library';
import { defineLoader } from '../kit';
import { allEvents, pastEvents, upcomingEvents } from './index';

const firstPage = 6;

export const eventListLoaders = [
  defineLoader(upcomingEvents, (_, { content }) => loadListing(content, 'upcoming', firstPage)),
  defineLoader(pastEvents, (_, { content }) => loadListing(content, 'past', firstPage)),
  defineLoader(allEvents, (_, { content }) => loadListing(content, 'events', firstPage)),
];
