import type { Event, NewsArticle } from 'schema-dts';
import type { MediaSummary } from '../../features/media/summary';
import type { Locale } from '../../messages';
import config from '../../site.config';

function common({ description, image, href }: MediaSummary, origin: string, locale: Locale) {
  return {
    description,
    inLanguage: locale,
    image: image && origin + image.url,
    url: href && origin + href,
  };
}

export function articleData(item: MediaSummary, origin: string, locale: Locale): NewsArticle {
  const publisher = { '@type': 'Organization', name: config.name, url: origin } as const;
  return {
    '@type': 'NewsArticle',
    ...common(item, origin, locale),
    headline: item.title,
    datePublished: item.day,
    author: item.author ? { '@type': 'Person', name: item.author } : publisher,
    publisher,
  };
}

export function eventData(item: MediaSummary, origin: string, locale: Locale): Event {
  const place = item.event?.place;
  return {
    '@type': 'Event',
    ...common(item, origin, locale),
    name: item.title,
    startDate: item.day,
    location: place && { '@type': 'Place', name: place, address: place },
  };
}
