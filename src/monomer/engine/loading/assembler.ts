import type { Document } from '@contentful/rich-text-types';
import { siteAsset } from '../content/assets';
import { cacheTags, type Dependencies } from '../content/cache-tags';
import { contentTypeOf, isPageType, type FieldKind, type SiteModel } from '../content/model';
import { isVisibleIn } from '../content/placement';
import { linksOf, richTextOf, type RawNode } from '../content/replies';
import type { Sanitiser } from '../content/sanitise';
import type { Asset, Entry, RichText } from '../content/types';
import { log } from '../log';
import type { LinkResolver } from '../routing/link-resolver';
import { addressedTypes } from '../site-config';
import { linkedIds, withResolvedHyperlinks } from './rich-text-links';

/** How many links deep a page is read. */
export const maxDepth = 12;

export interface FetchedContent {
  entries: ReadonlyMap<string, RawNode>;
  /** Rich text names its targets by id alone; these say what each is, under `Entry id` or `Asset id`. */
  embedded: ReadonlyMap<string, RawNode>;
  /** The ids whose request failed, with the cause. */
  failures: ReadonlyMap<string, string>;
}

/** Nothing here needs a server, so that the preview assembles pages in the browser. */
export interface AssemblyContext {
  source: SiteModel;
  assetOrigins: readonly string[];
  graph: FetchedContent;
  links: LinkResolver;
  locale: string;
  dependencies: Dependencies;
  sanitise: Sanitiser;
  /** Marks entries for click-to-edit. */
  isEditable?: boolean;
}

/** Turns fetched entries into one tree of the clean values that views get. */
export class Assembler {
  /** Each entry is built once a tree, so that a dense web of links stays cheap. */
  readonly built = new Map<string, Entry>();
  private readonly ancestors: string[] = [];

  constructor(private readonly context: AssemblyContext) {}

  /** Throws if a request that the entry depends on failed. */
  entry(link: RawNode, omittedFields: readonly string[] = []): Entry | undefined {
    const { source, graph, links, locale, isEditable } = this.context;
    const { id } = link.sys;
    const contentType = contentTypeOf(source.model, link.__typename);
    const type = source.model[contentType ?? ''];
    // A type newer than this code has no known fields, but the fallback can still name it.
    if (!contentType || !type) return this.bare(link, link.__typename);

    this.throwIfFailed(id);
    this.context.dependencies.add(cacheTags.entry(id));
    const raw = graph.entries.get(id);
    if (!raw || !this.isShown(raw)) return undefined;
    if (this.ancestors.includes(id) || this.ancestors.length > maxDepth) {
      log.warn(
        { entries: [...this.ancestors, id] },
        'Links form a cycle or nest too deep; cut here',
      );
      return undefined;
    }
    const known = this.built.get(id);
    if (known) return known;

    this.ancestors.push(id);
    const fields = Object.entries(type.fields)
      .filter(([name]) => !omittedFields.includes(name))
      .map(([name, kind]) => [name, this.value(kind, raw[name])] as const)
      .filter(([, value]) => value !== undefined);
    this.ancestors.pop();

    const name = raw[type.displayField ?? ''];
    const entry = {
      ...Object.fromEntries(fields),
      __typename: link.__typename,
      sys: {
        id,
        contentType,
        ...(typeof name === 'string' && { name }),
        ...(isEditable && { editLocale: locale }),
        ...(contentType in addressedTypes(source.config) && { href: links.hrefOf(id) }),
      },
    };
    this.built.set(id, entry);
    return entry;
  }

  /** A link as its owner holds it: a page is only its address. */
  linked(link: RawNode): Entry | undefined {
    const { source, links } = this.context;
    if (!isPageType(source, link.__typename)) return this.entry(link);
    const page = this.bare(link, contentTypeOf(source.model, link.__typename) ?? '');
    return { ...page, sys: { ...page.sys, href: links.hrefOf(link.sys.id) } };
  }

  protected isShown(raw: RawNode): boolean {
    return isVisibleIn(raw, this.context.locale);
  }

  private bare({ __typename, sys }: RawNode, contentType: string): Entry {
    const { isEditable, locale } = this.context;
    return {
      __typename,
      sys: { id: sys.id, contentType, ...(isEditable && { editLocale: locale }) },
    };
  }

  private value(kind: FieldKind, raw: unknown): unknown {
    const { resolveUrl } = this.context.links;
    switch (kind) {
      case 'value':
        return raw === null || raw === '' ? undefined : raw;
      case 'values':
        return Array.isArray(raw) ? raw.filter((item) => item !== null) : [];
      case 'html':
        return typeof raw === 'string' ? this.context.sanitise(raw, resolveUrl) : undefined;
      case 'url':
        return typeof raw === 'string' ? resolveUrl(raw) : undefined;
      case 'richText':
        return this.richText(richTextOf(raw));
      case 'asset':
        return this.assets(linksOf(raw))[0];
      case 'assets':
        return this.assets(linksOf(raw));
      case 'entry':
        return this.knownEntries(linksOf(raw))[0];
      case 'entries':
        return this.knownEntries(linksOf(raw));
    }
  }

  /** A field's generated type lists what it may hold, so a newer type is left out of it. */
  private knownEntries(links: readonly RawNode[]): Entry[] {
    return links.flatMap((link) => {
      if (contentTypeOf(this.context.source.model, link.__typename)) return this.linked(link) ?? [];
      log.warn({ entryId: link.sys.id, type: link.__typename }, 'A link leads to an unknown type');
      return [];
    });
  }

  private assets(raws: readonly RawNode[]): Asset[] {
    this.context.dependencies.add(...raws.map(({ sys }) => cacheTags.asset(sys.id)));
    return raws.flatMap((raw) => siteAsset(raw, this.context.assetOrigins) ?? []);
  }

  private richText(json: Document | undefined): RichText | undefined {
    if (!json) return undefined;
    const entries = this.targets(json, 'Entry').flatMap((link) => this.linked(link) ?? []);
    return {
      json: withResolvedHyperlinks(json, this.context.links.resolveUrl),
      entries: byId(entries),
      assets: byId(this.assets(this.targets(json, 'Asset'))),
    };
  }

  private targets(json: Document, linkType: 'Entry' | 'Asset'): RawNode[] {
    return linkedIds(json, linkType).flatMap((id) => {
      this.throwIfFailed(id);
      const target = this.context.graph.embedded.get(`${linkType} ${id}`);
      if (target) return target;
      this.context.dependencies.add(cacheTags.link(linkType, id));
      log.warn({ linkType, linkId: id }, 'Rich text links to missing or unpublished content');
      return [];
    });
  }

  private throwIfFailed(id: string): void {
    const cause = this.context.graph.failures.get(id);
    if (cause) throw new Error(`Entry ${id} could not be loaded. ${cause}`);
  }
}

function byId<Item extends { sys: { id: string } }>(items: Item[]): Record<string, Item> {
  return Object.fromEntries(items.map((item) => [item.sys.id, item]));
}
