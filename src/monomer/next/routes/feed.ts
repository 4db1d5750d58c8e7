import { createHash, randomUUID } from 'node:crypto';
import { siteOrigin } from '../../engine/connection';
import type { ModelTypes } from '../../engine/content/model';
import type { ContentReader } from '../../engine/loading/reader';
import { log } from '../../engine/log';
import { rssFeed, type FeedItem } from '../../engine/page/feed';
import { messageOf } from '../../shared/user-error';
import type { Site } from '../site';

export interface FeedContent {
  /** The site's name, unless it is given. */
  title?: string;
  description?: string;
  items: readonly FeedItem[];
}

/** An RSS feed, in the language of `?locale=`. It is kept until what it read is published again. */
export function feedRoute<Types extends ModelTypes>(
  site: Site<Types>,
  load: (content: ContentReader<Types>, locale: Types['locale']) => Promise<FeedContent>,
): (request: Request) => Promise<Response> {
  const { name, locales } = site.parts.config;
  const key = `feed ${randomUUID()}`;
  return async ({ url, headers }) => {
    const { pathname, searchParams } = new URL(url);
    const asked = searchParams.get('locale');
    const locale = asked === null ? locales[0].code : asked;
    if (!locales.some(({ code }) => code === locale)) {
      const message = `locale must be one of ${locales.map(({ code }) => code).join(', ')}.`;
      return Response.json({ message }, { status: 400 });
    }
    const content = await site
      .read(locale, (reader) => load(reader, locale), key)
      .catch((error: unknown) => log.error({ cause: messageOf(error) }, 'A feed failed'));
    if (!content) {
      return Response.json({ message: 'The feed could not be made. Try again.' }, { status: 503 });
    }

    const { title = name, description, items } = content;
    const home = siteOrigin() + site.homeHref(locale);
    const self = siteOrigin() + pathname + (asked === null ? '' : `?locale=${locale}`);
    const xml = rssFeed(items, { title, description, locale, home, self });
    const etag = `"${createHash('sha256').update(xml).digest('base64url')}"`;
    const caching = { etag, 'cache-control': 'no-cache' };
    if (headers.get('if-none-match')?.includes(etag)) {
      return new Response(null, { status: 304, headers: caching });
    }
    return new Response(xml, {
      headers: { ...caching, 'content-type': 'application/rss+xml; charset=utf-8' },
    });
  };
}
