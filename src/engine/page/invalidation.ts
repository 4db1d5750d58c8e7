import { z } from 'zod';
import { cacheTags } from '../content/cache-tags';
import { backLinkTag } from '../content/entry-filter';
import type { Management } from '../management';
import { pathsOf, type PublishedEntry } from '../routing/entry-paths';
import type { RouteStore } from '../routing/route-store';
import { leaveRedirect, previousPublication } from '../routing/slug-changes';
import { addressedTypes, type SiteConfig } from '../site-config';

export const webhookBody = z.object({
  sys: z.object({
    id: z.string(),
    publishedVersion: z.number().optional(),
    publishedCounter: z.number().optional(),
    contentType: z.object({ sys: z.object({ id: z.string() }) }).optional(),
  }),
  // A content type's fields are a list, and of no use here.
  fields: z.record(z.string(), z.record(z.string(), z.unknown())).optional().catch(undefined),
});

type WebhookBody = z.infer<typeof webhookBody>;

export interface InvalidationContext {
  config: SiteConfig;
  routes: RouteStore;
  /** Without it, a renamed page leaves no redirect. */
  management?: Management;
}

/** Follows a change in the CMS, and passes `expire` the tags of the pages that it touches. */
export async function applyChange(
  topic: string,
  body: WebhookBody,
  context: InvalidationContext,
  expire: (...tags: string[]) => void,
): Promise<void> {
  const [, entity, action = ''] = topic.split('.');
  if (!['publish', 'unpublish', 'delete', 'change_target'].includes(action)) return;
  const { id, contentType } = body.sys;

  if (entity === 'Asset') {
    expire(cacheTags.asset(id));
  } else if (entity === 'Entry') {
    const type = contentType?.sys.id ?? '';
    expire(cacheTags.entry(id), cacheTags.type(type), ...linkedEntries(body).map(backLinkTag));
    const isRouted = type in addressedTypes(context.config) || type === context.config.redirectType;
    if (isRouted) await followRoute(type, action, body, context, expire);
  } else if (entity === 'ContentType' || entity === 'EnvironmentAlias') {
    context.routes.forget();
    expire(cacheTags.everything);
  }
}

const entryLink = z.object({ sys: z.object({ linkType: z.literal('Entry'), id: z.string() }) });

function linkedEntries({ fields = {} }: WebhookBody): string[] {
  const values = Object.values(fields).flatMap((byLocale) => Object.values(byLocale).flat());
  return [...new Set(values.flatMap((value) => entryLink.safeParse(value).data?.sys.id ?? []))];
}

async function followRoute(
  type: string,
  action: string,
  body: WebhookBody,
  { config, routes, management }: InvalidationContext,
  expire: (...tags: string[]) => void,
): Promise<void> {
  const { id, publishedCounter } = body.sys;
  const route = addressedTypes(config)[type];
  const held = routes.known?.byId.get(id);
  if (route) {
    const isPublish = action === 'publish';
    const isFirst = isPublish && publishedCounter === 1;
    const previous =
      isPublish && !isFirst && management ? await previousPublication(body, management) : undefined;
    const before = previous ? pathsOf(previous, route, config) : [];
    const now = pathsOf(body, route, config);
    const replacement = (entry: PublishedEntry): string =>
      JSON.stringify(entry.fields?.[route.replacedBy ?? '']);
    const isUnmoved =
      previous !== undefined &&
      String(before) === String(now) &&
      replacement(previous) === replacement(body);
    const touched = [...before, ...now, ...(held?.paths.values() ?? [])].filter(
      (path) => path !== undefined,
    );
    expire(...new Set(touched.map(cacheTags.path)), ...(isUnmoved ? [] : [cacheTags.route(id)]));

    for (const [index, from] of before.entries()) {
      const hasMoved = from && now[index] && now[index] !== from;
      if (hasMoved && management) await leaveRedirect(from, id, config, management);
    }
    // Webhooks come one at a time, so the usual publish must not wait for the whole route table.
    if (isFirst || (isUnmoved && held)) return;
  }

  const { table } = await routes.current();
  const redirects = [...table.redirects.values()].filter(
    (each) => each.id === id || each.toId === id,
  );
  expire(...redirects.map(({ from }) => cacheTags.path(from)));
}
