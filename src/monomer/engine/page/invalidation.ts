import { z } from 'zod';
import { cacheTags } from '../content/cache-tags';
import { backLinkTag } from '../content/entry-filter';
import { revised } from '../loading/revise';
import type { Management } from '../management';
import {
  pathsOf,
  withGeneratedTypes,
  type PublishedEntry,
  type TranslatedSite,
} from '../routing/entry-paths';
import { leaveRedirect, previousPublication } from '../routing/slug-changes';
import type { Services } from '../services';
import { addressedTypes, type AddressConfig } from '../site-config';

const link = z.object({ sys: z.object({ id: z.string() }) });

export const webhookBody = z.object({
  sys: z.object({
    id: z.string(),
    publishedVersion: z.number().optional(),
    publishedCounter: z.number().optional(),
    fieldStatus: z.record(z.string(), z.record(z.string(), z.string())).optional().catch(undefined),
    contentType: link.optional(),
    environment: link.optional(),
  }),
  // A content type's fields are a list, and of no use here.
  fields: z.record(z.string(), z.record(z.string(), z.unknown())).optional().catch(undefined),
});

type WebhookBody = z.infer<typeof webhookBody>;

export interface WebhookEvent {
  topic: string;
  body: WebhookBody;
}

export interface InvalidationContext extends Services {
  /** Without it, a renamed page leaves no redirect. */
  management?: Management;
}

type Expire = (...tags: string[]) => void;

/** An edit names the alias that it was made through, and an alias's own event names it by id. */
export function isForEnvironment({ topic, body: { sys } }: WebhookEvent, name: string): boolean {
  return (
    (topic.includes('.EnvironmentAlias.') ? sys.id : (sys.environment?.sys.id ?? name)) === name
  );
}

/** Follows a change in the CMS, and passes `onExpiry` the tags of the pages that it touches. */
export async function applyChange(
  event: WebhookEvent,
  context: InvalidationContext,
  onExpiry: Expire,
): Promise<void> {
  const expire: Expire = (...tags) => {
    context.hear(tags);
    onExpiry(...tags);
  };
  await beginChange(event, context, expire)?.(expire);
}

/**
 * Does what needs no question to the CMS, and gives the rest to do. `isAhead` says that the route
 * table cannot have the change yet, and so tells whether a page moves.
 */
export function beginChange(
  { topic, body }: WebhookEvent,
  context: InvalidationContext,
  expire: Expire,
  isAhead = false,
): ((expire: Expire) => Promise<void>) | undefined {
  const [, entity, action = ''] = topic.split('.');
  if (!['publish', 'unpublish', 'delete', 'change_target'].includes(action)) return undefined;
  const { id, contentType } = body.sys;
  const { source, routes } = context;
  const { lastGood } = source.client;
  const type = contentType?.sys.id ?? '';
  const withdrawal = action === 'unpublish' ? [cacheTags.withdrawn(id)] : [];

  if (entity === 'Asset') {
    lastGood.revise(cacheTags.asset(id), () => null);
    expire(cacheTags.asset(id), ...withdrawal);
  } else if (entity === 'ContentType' || entity === 'EnvironmentAlias') {
    lastGood.forget([cacheTags.everything]);
    expire(cacheTags.everything);
  }
  if (entity !== 'Entry') return undefined;

  const withheld = withheldLocales(body);
  lastGood.revise(cacheTags.entry(id), (node, locale) =>
    action === 'publish' && !withheld.includes(locale) ? revised(node, body, locale, source) : null,
  );
  const route = addressedTypes(source.config)[type];
  const held = routes.known?.byId.get(id);
  const paths =
    route && action === 'publish' ? publishedPaths(body, route, withGeneratedTypes(source)) : [];
  const isMoved = source.config.locales.some(({ code }, at) => held?.paths.get(code) !== paths[at]);
  const isReplaced =
    route?.replacedBy !== undefined && body.fields?.[route.replacedBy] !== undefined;
  const isRelocalised =
    routes.relocalised.delete(id) ||
    String(held?.withheld ?? []) !==
      String(
        source.config.locales.map(({ code }) => code).filter((code) => withheld.includes(code)),
      );
  if (route && (isRelocalised || (isAhead && (isMoved || isReplaced)))) expire(cacheTags.route(id));
  expire(
    cacheTags.entry(id),
    cacheTags.type(type),
    ...withdrawal,
    ...withheld.map((locale) => cacheTags.withheld(id, locale)),
    ...linkedEntries(body).map(backLinkTag),
  );
  expire(...pathTags([...(held?.paths.values() ?? []), ...paths]));
  if (!route && type !== source.config.redirectType) return undefined;

  return async (expire) => {
    if (route && (await followRoute(route, action, body, context, expire))) return;
    const { redirects } = (await routes.current()).table;
    const own = [...redirects.values()].filter((each) => each.id === id || each.toId === id);
    expire(...pathTags(own.map(({ from }) => from)));
  };
}

/** A locale that has no status was added later, and is out with the rest. */
function withheldLocales({ sys }: PublishedEntry): string[] {
  const statuses = Object.entries(sys.fieldStatus?.['*'] ?? {});
  return statuses.filter(([, status]) => status === 'draft').map(([code]) => code);
}

function publishedPaths(
  entry: PublishedEntry,
  route: AddressConfig,
  site: TranslatedSite,
): (string | undefined)[] {
  const withheld = withheldLocales(entry);
  const paths = pathsOf(entry, route, site);
  return site.locales.map(({ code }, at) => (withheld.includes(code) ? undefined : paths[at]));
}

function pathTags(paths: readonly (string | undefined)[]): string[] {
  return [...new Set(paths)].filter((path) => path !== undefined).map(cacheTags.path);
}

const entryLink = z.object({ sys: z.object({ linkType: z.literal('Entry'), id: z.string() }) });

function linkedEntries({ fields = {} }: WebhookBody): string[] {
  const values = Object.values(fields).flatMap((byLocale) => Object.values(byLocale).flat());
  return [...new Set(values.flatMap((value) => entryLink.safeParse(value).data?.sys.id ?? []))];
}

/** Leaves redirects from a page's old paths. True if no redirect can have changed its target. */
async function followRoute(
  route: AddressConfig,
  action: string,
  body: WebhookBody,
  { source, routes, management }: InvalidationContext,
  expire: Expire,
): Promise<boolean> {
  const config = withGeneratedTypes(source);
  const { id, publishedCounter, contentType } = body.sys;
  const moved = [cacheTags.route(id), cacheTags.type(contentType?.sys.id ?? '')];
  if (action !== 'publish' || publishedCounter === 1) {
    expire(...moved);
    return action === 'publish';
  }

  const held = routes.known?.byId.get(id);
  const now = publishedPaths(body, route, config);
  const previous = management && (await previousPublication(body, management));
  const replacement = (entry: PublishedEntry): string =>
    JSON.stringify(entry.fields?.[route.replacedBy ?? '']);
  const isUnmoved =
    previous !== undefined &&
    String(publishedPaths(previous, route, config)) === String(now) &&
    replacement(previous) === replacement(body);
  // Webhooks come one at a time, so the usual publish must not wait for the whole route table.
  if (isUnmoved && held) return true;
  expire(...moved);

  // Where the CMS keeps no snapshots, the route table remembers.
  if (!previous) await routes.current();
  const remembered = routes.formerPaths.get(id);
  const before = previous
    ? publishedPaths(previous, route, config)
    : config.locales.map(({ code }) => remembered?.get(code));
  expire(...pathTags(before));
  for (const [index, from] of before.entries()) {
    const hasMoved = from && now[index] && now[index] !== from;
    if (hasMoved && management) await leaveRedirect(from, id, config, management);
  }
  routes.formerPaths.delete(id);
  return false;
}
