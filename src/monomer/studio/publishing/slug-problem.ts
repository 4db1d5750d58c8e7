import { joinPath, pagePath, reservedPart } from '../../engine/paths';
import { pathsOf } from '../../engine/routing/entry-paths';
import { fallbackChain } from '../../engine/site-config';
import type { Studio } from '../context';
import { contentTypeIdOf, type Entity, type Page } from '../data/entities';
import { readable } from '../data/space';
import type { Item } from '../store/draft';

export type SlugProblem =
  { name: 'reservedSlug'; segment: string } | { name: 'takenSlug'; path: string; owner: string };

/** Searches that are under way, by what they ask. Untranslated slugs make the same ones. */
export type Searches = Map<string, Promise<Page<Entity>>>;

/** Why a page cannot have the address that its slug gives it in one locale. */
export async function findSlugProblem(
  studio: Studio,
  item: Item,
  locale: string,
  asked: Searches = new Map(),
): Promise<SlugProblem | undefined> {
  const { site } = studio.space.manifest;
  const route = site.routes[contentTypeIdOf(item.entity) ?? ''];
  const slug = route?.slugField && studio.space.valueOf(item, route.slugField, locale);
  const index = site.locales.findIndex(({ code }) => code === locale);
  const siteLocale = site.locales[index];
  if (!route || !siteLocale || typeof slug !== 'string') return undefined;

  // Checked with no locale prefix, so that a slug is good in every language or in none.
  const bare = joinPath(route.prefixes?.[locale], slug);
  const prefix = site.locales.find((each) => each.prefix === bare.split('/')[1])?.prefix;
  const segment = reservedPart(bare, site, route) ?? prefix;
  if (segment) return { name: 'reservedSlug', segment };

  const path = pagePath(route, siteLocale, slug);
  const owner = (await pagesWithSlug(studio, slug, locale, asked)).find((other) => {
    const otherRoute = site.routes[contentTypeIdOf(other) ?? ''];
    return (
      other.sys.id !== item.id && otherRoute && pathsOf(other, otherRoute, site)[index] === path
    );
  });
  if (!path || !owner) return undefined;
  return {
    name: 'takenSlug',
    path,
    owner: studio.space.titleOf(readable(owner), locale) ?? owner.sys.id,
  };
}

/** Drafts count, and so do published versions, whose address is in use until they are replaced. */
async function pagesWithSlug(
  { api, space }: Studio,
  slug: string,
  locale: string,
  asked: Searches,
): Promise<Entity[]> {
  const searches = Object.entries(space.manifest.site.routes).flatMap(([type, { slugField }]) => {
    const field = space.typeById(type)?.fields.find(({ id }) => id === slugField);
    if (!field) return [];
    // A filter ignores fallbacks, so an untranslated page is found by the slug that stands in.
    const locales = fallbackChain(space.storageLocale(field, locale), space.manifest.site);
    return locales.flatMap((code) => {
      const query = { content_type: type, [`fields.${field.id}.${code}`]: slug };
      return ['/entries', '/public/entries'].map((path) => {
        const key = JSON.stringify([path, query]);
        const search = asked.get(key) ?? api<Page<Entity>>(path, { query });
        asked.set(key, search);
        return search;
      });
    });
  });
  return (await Promise.all(searches))
    .flatMap(({ items }) => items)
    .filter(({ sys }) => !sys.archivedAt);
}
