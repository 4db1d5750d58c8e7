// Reads entries in bulk and in every locale, with the loader that reads pages.
import { z } from 'zod';
import { Assembler, type AssemblyContext } from '../content/assembler';
import { Dependencies, idsInTags } from '../content/cache-tags';
import { EntryGraph } from '../content/entry-graph';
import { narrowed } from '../content/narrowing';
import { sanitise } from '../content/reader';
import type { RawNode } from '../content/replies';
import type { ContentSource } from '../content/source';
import type { Entry } from '../content/types';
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
  /** By locale code, the default first. */
  locales: Map<string, Entry>;
  dates: z.infer<typeof dates>;
  /** All that it was made from, and what those link to that is not published yet. */
  links: string[];
}

const datesSelection = '_dates: sys { publishedAt firstPublishedAt }';
const dates = z.object({ publishedAt: z.string(), firstPublishedAt: z.string() });

/** Of each locale. Many records share what they link to, so it is kept from batch to batch. */
const mostLinkedKept = 10_000;

/** An indexed entry has other fields than a linked one, so another assembler makes its links. */
class RootAssembler extends Assembler {
  constructor(
    context: AssemblyContext,
    private readonly others: Assembler,
  ) {
    super(context);
  }

  override linked(link: RawNode): Entry | undefined {
    return this.others.linked(link);
  }

  /** Its record holds every locale, and has no address in those that do not show it. */
  protected override isShown(): boolean {
    return true;
  }
}

interface Graphs {
  locale: string;
  roots: EntryGraph;
  linked: EntryGraph;
}

export class EntryReading {
  private readonly rootSource: ContentSource;
  private readonly linkedSource: ContentSource;
  private readonly kept = new Map<string, EntryGraph>();

  constructor(
    private readonly run: Run,
    reads: FieldLists,
    linked: FieldLists = {},
  ) {
    const { visibleLocales } = conventionalFields;
    this.rootSource = narrowed(run, (type) => reads[type] ?? [], datesSelection);
    this.linkedSource = narrowed(run, (type) => [...(linked[type] ?? []), visibleLocales]);
  }

  /** Those of the entries that are published, each assembled as it is taken. */
  async read(items: readonly Item[]): Promise<Iterable<ReadEntry>> {
    const { model, config } = this.run;
    const roots = items.map(({ id, type }) => ({
      __typename: model[type]?.typename ?? type,
      sys: { id },
    }));
    const graphs = await Promise.all(config.locales.map(({ code }) => this.fetch(roots, code)));
    return this.assembled(roots, graphs);
  }

  private async fetch(links: readonly RawNode[], locale: string): Promise<Graphs> {
    const roots = new EntryGraph(this.rootSource, locale, new Dependencies());
    let linked = this.kept.get(locale);
    if (!linked || linked.entries.size > mostLinkedKept) {
      linked = new EntryGraph(this.linkedSource, locale, new Dependencies());
      this.kept.set(locale, linked);
    }
    await linked.fetch(await roots.fetchOneLevel(links));
    return { locale, roots, linked };
  }

  private *assembled(roots: readonly RawNode[], graphs: Graphs[]): Iterable<ReadEntry> {
    for (const root of roots) {
      const { id } = root.sys;
      const raw = graphs[0]?.roots.entries.get(id);
      // An id may be asked for under several types.
      if (raw && raw.__typename !== root.__typename) continue;
      const dependencies = new Dependencies();
      const locales = new Map<string, Entry>();
      for (const each of graphs) {
        const entry = this.assemble(root, each, dependencies);
        if (entry) locales.set(each.locale, entry);
      }
      if (!raw || locales.size < graphs.length) continue;
      yield { id, locales, dates: dates.parse(raw._dates), links: this.linksOf(id, dependencies) };
    }
  }

  private assemble(root: RawNode, graphs: Graphs, dependencies: Dependencies): Entry | undefined {
    const { locale, roots, linked } = graphs;
    const { routes, connection } = this.run;
    const links = new LinkResolver(routes, locale, dependencies);
    const common = { assetOrigins: connection.assetOrigins, links, locale, dependencies, sanitise };
    const others = new Assembler({ ...common, source: this.linkedSource, graph: linked });
    const context = { ...common, source: this.rootSource, graph: roots };
    return new RootAssembler(context, others).entry(root);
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
