import type { DemoEntry } from '../writing';
import { featuredPage, mediaCentre } from './centre';
import { eventsPage } from './events';
import { pastEvents } from './events-past';
import { eventsToCome, recordedEvents } from './events-to-come';
import * as lists from './lists';
import { storyPages } from './stories';
import { podcasts, videos } from './videos';
import { webinars } from './webinars';

export * from './lists';
export { eventsPage, featuredPage, mediaCentre };

const items = [videos, podcasts, webinars, eventsToCome, pastEvents, recordedEvents].flat();

export const content: DemoEntry[] = [
  mediaCentre,
  featuredPage,
  eventsPage,
  ...Object.values(lists),
  ...storyPages,
  ...items.map(({ page }) => page),
];
