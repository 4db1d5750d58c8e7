import { Feed } from 'feed';
import type { Locale } from '../../messages';
import { sitePath } from '../site-paths';
import { feedPath } from './addresses';
import { mediaMessages } from './messages';
import type { MediaSummary } from './summary';

/** Readers take a description for HTML. XML has no way to write most control characters. */
const withoutControls = (text: string): string => text.replace(/[\p{Cc}\uFFFE\uFFFF]/gu, ' ');
const asHtml = (text: string): string =>
  text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

export function newsFeed(
  news: readonly MediaSummary[],
  { name, origin, locale }: { name: string; origin: string; locale: Locale },
): string {
  const title = `${name}: ${mediaMessages[locale].news}`;
  const link = origin + sitePath('home', locale);
  const feed = new Feed({
    id: link,
    link,
    title,
    description: title,
    language: locale,
    copyright: name,
    generator: 'Monomer',
    feedLinks: { rss: origin + feedPath(locale) },
  });
  for (const item of news) {
    if (!item.day || !item.href) continue;
    feed.addItem({
      guid: `${item.id}:${locale}`,
      title: withoutControls(item.title).replaceAll(']]>', ']] >'),
      link: origin + item.href,
      // Noon in São Paulo is the same day for nearly every reader.
      date: new Date(`${item.day}T12:00:00-03:00`),
      description: asHtml(withoutControls(item.description ?? '')),
      category: item.labels.map((label) => ({ name: withoutControls(label.name) })),
    });
  }
  return feed.rss2();
}
