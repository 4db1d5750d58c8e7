// What the routes under /api/media answer.
import { log, siteOrigin } from 'monomer/server';
import { messageOf } from 'monomer/shared';
import { z } from 'zod';
import type { Locale } from '../../messages';
import config from '../../site.config';
import { cachedLibrary, type MediaSite } from './cached-library';
import { eventCalendar } from './calendar';
import { currentDay, largestPage, listNames, queryMedia, type Searchable } from './query';

const language = z.object({
  locale: z.enum(config.locales.map(({ code }) => code)).default(config.locales[0].code),
});

const pageQuery = language.extend({
  list: z.enum(listNames).default('all'),
  q: z.string().max(100).optional(),
  year: z
    .string()
    .regex(/^\d{4}$/, 'Expected four digits')
    .optional(),
  category: z.string().max(256).optional(),
  order: z.enum(['recent', 'oldest']).optional(),
  offset: z.coerce.number().int().min(0).default(0),
  limit: z.coerce.number().int().min(1).max(largestPage).default(6),
});

const eventQuery = language.extend({ id: z.string().min(1).max(64) });

function refuse(status: number, message: string): Response {
  return Response.json({ message }, { status });
}

async function answer<Query extends { locale: Locale }>(
  request: Request,
  site: MediaSite,
  schema: z.ZodType<Query>,
  respond: (query: Query, library: Searchable[]) => Response,
): Promise<Response> {
  const query = schema.safeParse(Object.fromEntries(new URL(request.url).searchParams));
  if (!query.success) {
    const problems = query.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
    return refuse(400, problems.join('; '));
  }
  const library = await cachedLibrary(site, query.data.locale).catch((error: unknown) => {
    log.error({ cause: messageOf(error) }, 'The media could not be loaded');
  });
  if (!library) return refuse(503, 'The CMS could not be reached. Try again.');
  const response = respond(query.data, library);
  response.headers.set('cache-control', 'no-cache');
  return response;
}

export function serveMediaPage(request: Request, site: MediaSite): Promise<Response> {
  return answer(request, site, pageQuery, (query, library) =>
    Response.json(queryMedia(library, query, currentDay())),
  );
}

export function serveEventCalendar(request: Request, site: MediaSite): Promise<Response> {
  return answer(request, site, eventQuery, ({ id }, library) => {
    const event = library.find(({ item }) => item.id === id && item.type === 'Event')?.item;
    if (!event?.day) return refuse(404, 'No dated event has this id.');
    return new Response(eventCalendar({ ...event, day: event.day }, siteOrigin()), {
      headers: {
        'content-type': 'text/calendar; charset=utf-8',
        'content-disposition': `attachment; filename="${event.id}.ics"`,
      },
    });
  });
}
