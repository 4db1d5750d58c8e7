import { baseComponentFields as fields } from '../../features/cards/cards-header';
import { defineBlock, sample } from '../kit';
import { sampleListing } from '../sample-media';
import { EventList } from './event-list';

export const upcomingEvents = defineBlock({
  type: 'baseComponent',
  view: EventList,
  variants: {
    'Events list': {
      id: 'upcoming-events',
      label: 'Upcoming events',
      fields,
      options: 'agenda',
      sample: sample('baseComponent', { title: 'Where to meet us' }),
      sampleData: sampleListing('upcoming'),
    },
  },
});

export const pastEvents = defineBlock({
  type: 'baseComponent',
  view: EventList,
  variants: {
    'masonry grid with filter': {
      id: 'past-events',
      label: 'Past events',
      fields,
      options: 'masonry',
      sample: sample('baseComponent', { title: 'Where we have been' }),
      sampleData: sampleListing('past'),
    },
  },
});

export const allEvents = defineBlock({
  type: 'baseComponent',
  view: EventList,
  variants: {
    'Events Gallery': {
      id: 'events-gallery',
      label: 'All events, with filters',
      fields,
      options: 'gallery',
      sample: sample('baseComponent', { title: 'Every event' }),
      sampleData: sampleListing('events'),
    },
  },
});
