// The links of a rendered draft that would lead visitors nowhere on this site.
import pMap from 'p-map';
import { decodePath } from '../../engine/paths';
import type { PageFacts } from '../../engine/preview/page-report';
import { readAddress, typedAddresses } from '../../engine/routing/address-flaws';
import type { RouteTable } from '../../engine/routing/route-table';
import { routeTableOf } from '../../engine/routing/stored-routes';
import type { Release } from '../../shared/releases';
import { nodesOf, plainText } from '../../shared/values/rich-text';
import type { Studio } from '../context';
import { contentTypeIdOf, refsIn, statusOf } from '../data/entities';
import { isAnswered, routedEntries } from '../publishing/address-problems';
import type { Item } from '../store/draft';
import { hasAddress } from '../store/parts';
import { fieldOfTag, shownAddress, type Advice, type Judging } from './advice';

const concurrency = 4;

interface Page {
  /** The root first, then all that it shows. */
  items: readonly Item[];
  /** The addresses that publishing gives it. */
  paths: readonly string[];
  facts: PageFacts;
  locale: string;
}

type Typed = Pick<Advice, 'item' | 'address'> & { subject: string };

function typedIn({ items }: Page, judging: Judging): Typed[] {
  const { space } = judging;
  return items.flatMap((item) =>
    (space.typeOf(item.entity)?.fields ?? []).flatMap(({ id: field }) => {
      const address = shownAddress(item, field, judging);
      const place = { ...address, type: contentTypeIdOf(item.entity) ?? '' };
      const value = item.fields[field]?.[address.locale];
      return typedAddresses(value, place, space.manifest.site).map((typed) => ({
        item,
        address,
        subject: typed.trim(),
      }));
    }),
  );
}

/** Inside a release, what has or keeps an address is what is live there or goes out with it. */
async function releaseRoutes(studio: Studio): Promise<Record<'all' | 'out', RouteTable>> {
  const { api, space, release } = studio;
  const [entries, { entities }] = await Promise.all([
    routedEntries('/entries', studio),
    api<Release>(`/releases/${release}`),
  ]);
  const actions = new Map(entities.items.map(({ entity, action }) => [entity.sys.id, action]));
  const out = entries.filter(
    ({ sys }) => (actions.get(sys.id) ?? (sys.publishedVersion && 'publish')) === 'publish',
  );
  const { site } = space.manifest;
  return {
    all: routeTableOf(entries, site, space.origin),
    out: routeTableOf(out, site, space.origin),
  };
}

/** A text's link to an entry that is not out is shown as plain words, so the page itself cannot tell. */
function leftOut({ facts, items }: Page, judging: Judging): Advice[] {
  const { store, space } = judging;
  return facts.fields.flatMap((tag) => {
    const shown = fieldOfTag(tag, judging);
    if (shown?.field.type !== 'RichText') return [];
    const links = nodesOf(shown.item.fields[shown.field.id]?.[shown.address.locale]).filter(
      ({ nodeType }) => nodeType === 'entry-hyperlink' || nodeType === 'asset-hyperlink',
    );
    return links.flatMap((link): Advice | [] => {
      const [ref] = refsIn(link.data);
      const target = ref && store.get(ref);
      const isWaiting =
        target &&
        target.id !== items[0]?.id &&
        hasAddress(contentTypeIdOf(target.entity), space) &&
        !target.entity.sys.release &&
        ['draft', 'archived'].includes(statusOf(target.entity));
      const isGone = ref !== undefined && store.isMissing(ref);
      return isGone || isWaiting
        ? { ...shown, name: 'unpublishedLink', subject: plainText(link) }
        : [];
    });
  });
}

export async function deadLinks(page: Page, studio: Studio): Promise<Advice[]> {
  const { facts, locale } = page;
  const { space } = studio;
  const judging = { ...studio, locale };
  const shownPaths = facts.links.map(({ href }) =>
    decodePath(URL.parse(href, space.origin)?.pathname ?? ''),
  );
  const answers = new Map<string, Promise<boolean>>();
  let routes: ReturnType<typeof releaseRoutes> | undefined;

  async function ask(path: string): Promise<boolean> {
    if (page.paths.includes(path)) return true;
    const tables = studio.release ? await (routes ??= releaseRoutes(studio)) : undefined;
    if (tables?.out.answers(path)) return true;
    return !tables?.all.answers(path) && isAnswered(path, studio);
  }

  async function judge(typed: Typed): Promise<Advice[]> {
    const { subject } = typed;
    if (/^#./.test(subject)) {
      const isThere = ['top', ...facts.anchors].some(
        (id) => decodePath(id) === decodePath(subject.slice(1)),
      );
      const isShown = facts.links.some(({ href }) => href === subject);
      return isShown && !isThere ? [{ ...typed, name: 'deadAnchor' }] : [];
    }
    // The preview knows only some of the site's addresses, so what was typed is asked for.
    const paths = readAddress(subject, locale, space.manifest.site, space.origin);
    if (!Array.isArray(paths) || !paths.some((path) => shownPaths.includes(path))) return [];
    for (const path of paths) {
      if (!answers.has(path)) answers.set(path, ask(path));
      if (await answers.get(path)) return [];
    }
    return [{ ...typed, name: 'deadLink' }];
  }

  const typed = await pMap(typedIn(page, judging), judge, { concurrency });
  return [...typed.flat(), ...leftOut(page, judging)];
}
