// Reads entries in bulk and in every locale, with the loader that reads pages.
import { z } from 'zod';
import { Dependencies, idsInTags } from '../content/cache-tags';
import { narrowed } from '../content/narrowing';
import type { RawNode } from '../content/replies';
import type { ContentSource } from '../content/source';
import type { Entry } from '../content/types';
import { Assembler, type AssemblyContext } from '../loading/assembler';
import { EntryGraph } from '../loading/entry-graph';
import { sanitise } from '../loading/reader';
import { LinkResolver } from '../routing/link-resolver';
import type { RouteTable } from '../routing/route-table';
import { conventionalFields } from '../site-config';
import type { BulkClient } from './bulk-client';
import type { FieldLists } from './declaration';
import type { Item } from './publications';

/** What records are made from, in one run of the indexer. */
export interface Run extends ContentSource {
  client: BulkClient;
  routes: RouteTable;
}

export interface ReadEntry {
  id: string;
  /** By locale code, the default first. Those that are not published are missing. */
  locales: Map<string, Entry>;
  dates: z.infer<typeof dates>;
  /** All that it was made from, and what those link to that is not published yet. */
  links: string[];
}

const datesSelection = '_dates: sys { publishedAt firstPublishedAt }';
const dates = z.object({ publishedAt: z.string(), firstPublishedAt: z.string() });

/** Of each locale. Many records share what they link to, so it is kept from batch to batch. */
const mostLinkedKept = 10_000;

/** What the entries of an index link to, in one locale. Each is read and assembled once. */
class LinkedEntries {
  readonly graph: EntryGraph;
  private readonly made = new Map<string, { entry?: Entry; tags: string[] }>();

  constructor(
    private readonly source: ContentSource,
    locale: string,
  ) {
    this.graph = new EntryGraph(source, locale, new Dependencies());
  }

  entry(link: RawNode, owner: AssemblyContext, routes: RouteTable): Entry | undefined {
    let made = this.made.get(link.sys.id);
    if (!made) {
      const { source, graph } = this;
      const dependencies = new Dependencies();
      const links = new LinkResolver(routes, owner.locale, dependencies);
      const entry = new Assembler({ ...owner, source, graph, links, dependencies }).linked(link);
      made = { entry, tags: [...dependencies.tags] };
      this.made.set(link.sys.id, made);
    }
    owner.dependencies.add(...made.tags);
    return made.entry;
  }
}

/** An indexed entry has other fields than a linked one, so its links are assembled apart. */
class RootAssembler extends Assembler {
  constructor(
    context: AssemblyContext,
    private readonly other: (link: RawNode) => Entry | undefined,
  ) {
    super(context);
  }

  override linked(link: RawNode): Entry | undefined {
    return this.other(link);
  }

  /** Its record holds every locale, and has no address in those that do not show it. */
  protected override isShown(): boolean {
    return true;
  }
}

interface Level {
  locale: string;
  roots: EntryGraph;
  next: RawNode[];
}

interface Fetched extends Omit<Level, 'next'> {
  linked: LinkedEntries;
  isOut: (id: string) => boolean;
}

export class EntryReading {
  private readonly rootSource: ContentSource;
  /** What a locale other than the default may have of its own. */
  private readonly translationSource: ContentSource;
  /** Tells only whether the default locale is published. */
  private readonly presenceSource: ContentSource;
  private readonly linkedSource: ContentSource;
  private readonly kept = new Map<string, LinkedEntries>();

  constructor(
    private readonly run: Run,
    reads: FieldLists,
    linked: FieldLists = {},
  ) {
    const { visibleLocales } = conventionalFields;
    // An asset has texts and files by locale, even where the link to it is the same.
    const mayDiffer = (type: string, name: string): boolean =>
      Boolean(run.queries.types[type]?.localized.includes(name)) ||
      /^(asset|richText)/.test(run.model[type]?.fields[name] ?? '');
    // What all locales share is read in the default one, even where that one is not published.
    const query: Run['client']['query'] = (document, variables) =>
      run.client.query(document, { ...variables, outOnly: false });
    const common = { ...run, client: { query } };
    this.rootSource = narrowed(common, (type) => reads[type] ?? [], datesSelection);
    this.presenceSource = narrowed(run, () => []);
    this.translationSource = narrowed(run, (type) =>
      (reads[type] ?? []).filter((name) => mayDiffer(type, name)),
    );
    this.linkedSource = narrowed(run, (type) => [...(linked[type] ?? []), visibleLocales]);
  }

  /** Those of the entries that are published, each assembled as it is taken. */
  async read(items: readonly Item[]): Promise<Iterable<ReadEntry>> {
    const { model, config } = this.run;
    const links = items.map(({ id, type }) => ({
      __typename: model[type]?.typename ?? type,
      sys: { id },
    }));
    const read = async (source: ContentSource, locale: string): Promise<Level> => {
      const roots = new EntryGraph(source, locale, new Dependencies());
      return { locale, roots, next: await roots.fetchOneLevel(links) };
    };
    const [{ code: defaultCode }, ...others] = config.locales;
    const [standard, present, ...translations] = await Promise.all([
      read(this.rootSource, defaultCode),
      others.length > 0 ? read(this.presenceSource, defaultCode) : undefined,
      ...others.map(({ code }) => read(this.translationSource, code)),
    ]);
    const [failure] = present?.roots.failures.values() ?? [];
    if (failure) throw new Error(`Entries could not be loaded. ${failure}`);
    const levels = [standard, ...translations];
    const fetched = levels.map(async ({ locale, roots, next }) => {
      for (const [id, own] of roots.entries) {
        const common = standard.roots.entries.get(id);
        if (common) roots.entries.set(id, { ...common, ...own });
        else roots.entries.delete(id);
      }
      const linked = this.linkedIn(locale);
      await linked.graph.fetch(next.concat(standard.next));
      const out = locale === defaultCode && present ? present.roots : roots;
      return { locale, roots, linked, isOut: (id: string) => out.entries.has(id) };
    });
    return this.assembled(links, await Promise.all(fetched));
  }

  private linkedIn(locale: string): LinkedEntries {
    const kept = this.kept.get(locale);
    if (kept && kept.graph.entries.size <= mostLinkedKept) return kept;
    const fresh = new LinkedEntries(this.linkedSource, locale);
    this.kept.set(locale, fresh);
    return fresh;
  }

  private *assembled(roots: readonly RawNode[], fetched: Fetched[]): Iterable<ReadEntry> {
    for (const root of roots) {
      const { id } = root.sys;
      const raw = fetched[0]?.roots.entries.get(id);
      // An id may be asked for under several types.
      if (raw && raw.__typename !== root.__typename) continue;
      const dependencies = new Dependencies();
      const locales = new Map<string, Entry>();
      for (const each of fetched) {
        const entry = this.assemble(root, each, dependencies);
        if (entry && each.isOut(id)) locales.set(each.locale, entry);
      }
      if (!raw || locales.size === 0) continue;
      yield { id, locales, dates: dates.parse(raw._dates), links: this.linksOf(id, dependencies) };
    }
  }

  private assemble(root: RawNode, fetched: Fetched, dependencies: Dependencies): Entry | undefined {
    const { locale, roots: graph, linked } = fetched;
    const { routes, connection } = this.run;
    const links = new LinkResolver(routes, locale, dependencies);
    const { assetOrigins } = connection;
    const source = this.rootSource;
    const context = { source, graph, assetOrigins, links, locale, dependencies, sanitise };
    return new RootAssembler(context, (link) => linked.entry(link, context, routes)).entry(root);
  }

  private linksOf(ownId: string, { tags }: Dependencies): string[] {
    const { client, routes } = this.run;
    const ids = idsInTags(tags).flatMap((id) => [
      id,
      ...(client.deadLinks.get(id) ?? []),
      // A page gains a contested address when its holder gives it up.
      ...(routes.byId.get(id)?.contested ?? []).flatMap(
        (path) => routes.byPath.get(path)?.id ?? [],
      ),
    ]);
    return [...new Set(ids)].filter((id) => id !== ownId).sort();
  }
}
