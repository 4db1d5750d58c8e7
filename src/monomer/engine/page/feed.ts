import { Feed } from 'feed';
import { parseDate } from '../../shared/values/dates';
import type { Html } from '../content/types';

export interface FeedItem {
  /** Readers know an item by this, so it must outlive a change of its title or address. */
  id: string;
  /** An item with no title, address or date is left out. */
  title: string | undefined;
  href: string | undefined;
  date: string | Date | undefined;
  description?: string | Html;
  categories?: readonly string[];
}

export interface Channel {
  title: string;
  description?: string;
  locale: string;
  /** The whole addresses of the site's home page and of the feed. */
  home: string;
  self: string;
}

/** XML has no way to write most control characters, and texts stand in CDATA sections. */
const writable = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ').replaceAll(']]>', ']] >');

/** Readers take a description for HTML. */
const asHtml = (text: string): string =>
  text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

export function rssFeed(items: readonly FeedItem[], channel: Channel): string {
  const { locale, home } = channel;
  const dated = items.flatMap(({ title, href, date, ...item }) => {
    const instant = typeof date === 'string' ? parseDate(date) : date?.getTime();
    if (!title || !href || instant === undefined || Number.isNaN(instant)) return [];
    return { ...item, title, href, instant };
  });
  const feed = new Feed({
    id: home,
    link: home,
    title: writable(channel.title),
    description: writable(channel.description ?? channel.title),
    language: locale,
    generator: 'Monomer',
    // Not the time of the request, so that an unchanged feed is the same text.
    updated: new Date(dated.reduce((latest, { instant }) => Math.max(latest, instant), 0)),
    feedLinks: { rss: channel.self },
  });
  for (const { id, title, href, instant, description = '', categories = [] } of dated) {
    feed.addItem({
      guid: `${id}:${locale}`,
      title: writable(title),
      link: new URL(href, home).href,
      date: new Date(instant),
      description: writable(
        asHtml(typeof description === 'string' ? description : description.text),
      ),
      category: categories.map((name) => ({ name: writable(name) })),
    });
  }
  return feed.rss2();
}
