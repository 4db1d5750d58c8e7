import type { FeedContent } from 'monomer/routes';
import type { ContentReader } from 'monomer/server';
import type { Types } from '../../../codegen/generated/model';
import type { Locale } from '../../messages';
import config from '../../site.config';
import { readLibrary } from './library';
import { mediaMessages } from './messages';
import { currentDay, queryMedia } from './query';

const latest = { list: 'news', offset: 0, limit: 30 } as const;

export async function newsFeed(
  content: ContentReader<Types>,
  locale: Locale,
): Promise<FeedContent> {
  const { items } = queryMedia(await readLibrary(content, 'news'), latest, currentDay());
  return {
    title: `${config.name}: ${mediaMessages[locale].news}`,
    items: items.map(({ id, title, href, day, description, labels }) => ({
      id,
      title,
      href,
      description,
      // Noon in São Paulo is the same day for nearly every reader.
      date: day && `${day}T12:00:00-03:00`,
      categories: labels.map(({ name }) => name),
    })),
  };
}
