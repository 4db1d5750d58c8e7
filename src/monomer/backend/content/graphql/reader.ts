import DataLoader from 'dataloader';
import { typeName } from '../../../shared/graphql-names';
import { serviceLimits } from '../limits';
import { contentTypeIdOf, type Content, type ContentKind } from '../resources';
import type { Scope } from '../service';
import {
  among,
  notArchived,
  withheldSubject,
  withIds,
  type Condition,
  type Order,
} from '../store/conditions';
import type { Model } from '../store/model';
import type { Query } from '../store/records';
import { QueryError } from './errors';

/** Which copy is read, and in which locale. Both pass down from field to field. */
export interface View {
  locale: string;
  preview: boolean;
}

export interface ViewArguments {
  locale?: string | null;
  preview?: boolean | null;
}

export interface ListArguments extends ViewArguments {
  skip?: number | null;
  limit?: number | null;
  where?: Record<string, unknown> | null;
  order?: (string | null)[] | null;
}

/** An entry or an asset, as resolvers see it. */
export interface Node extends View {
  __typename: string;
  content: Content;
}

interface Selection {
  where?: Condition;
  order?: readonly Order[];
}

interface Terms {
  mayPreview: boolean;
  /** The drafts that it reads are what will be published. */
  isTimeline: boolean;
  /** A language that is not out has nothing, and does not fall back. */
  hidesLocales: boolean;
}

/** Reads for one request. What is asked for in the same tick is read in one statement. */
export class Reader {
  readonly model: Model;
  private readonly contents = new Map<string, DataLoader<string, Content | undefined>>();
  private readonly idLists = new Map<string, DataLoader<readonly string[], string[]>>();
  private readonly sources = new Map<string, DataLoader<string, string[]>>();
  private nodes = 0;

  constructor(
    readonly scope: Scope,
    readonly url: URL,
    private readonly terms: Terms,
  ) {
    this.model = scope.model;
  }

  viewOf(parent: View, { locale, preview }: ViewArguments): View {
    if (preview && !this.terms.mayPreview) {
      throw new QueryError('ACCESS_TOKEN_INVALID', '"preview: true" needs the preview token.');
    }
    if (typeof locale === 'string') this.checkLocale(locale);
    return { locale: locale ?? parent.locale, preview: preview ?? parent.preview };
  }

  checkLocale(code: string): void {
    if (this.model.locales.get(code)?.contentDeliveryApi) return;
    const delivered = [...this.model.locales.values()].filter((each) => each.contentDeliveryApi);
    throw new QueryError('UNKNOWN_LOCALE', `There is no locale "${code}".`, {
      availableLocaleCodes: delivered.map((each) => each.code),
    });
  }

  nodeOf(content: Content, { locale, preview }: View): Node {
    if (++this.nodes > serviceLimits.resolvedRecords) {
      const message = `A response may hold ${serviceLimits.resolvedRecords} entries and assets.`;
      throw new QueryError('RESPONSE_TOO_BIG', message);
    }
    const typeId = contentTypeIdOf(content);
    return { __typename: typeId ? typeName(typeId) : 'Asset', content, locale, preview };
  }

  /** Limits a selection to what a view may see. */
  queryOf(view: View, { where = { all: [] }, order }: Selection): Query {
    const isOut = this.hides(view) ? [{ not: among(withheldSubject, [view.locale]) }] : [];
    return { ...stageQuery(view, [...isOut, where]), order };
  }

  isOut(content: Content, view: View): boolean {
    return !(this.hides(view) && content.sys.withheldLocales?.includes(view.locale));
  }

  async load(kind: ContentKind, id: string, view: View): Promise<Content | undefined> {
    const content = await loaderIn(this.contents, [kind, view.preview], async (ids) => {
      const found = await this.scope.records.list(kind, stageQuery(view, [withIds(ids)]));
      const byId = new Map(found.map((each) => [each.sys.id, each]));
      return ids.map((each) => byId.get(each));
    }).load(id);
    return content && this.isOut(content, view) ? content : undefined;
  }

  /** The entries of a list that pass a filter, in the order asked for, or else in the list's. */
  narrow(ids: readonly string[], view: View, selection: Selection): Promise<string[]> {
    const { where = { all: [] }, order } = selection;
    return loaderIn(this.idLists, [view.preview, view.locale, selection], async (lists) => {
      const all = withIds([...new Set(lists.flat())]);
      const query = this.queryOf(view, { where: { all: [all, where] }, order });
      const found = await this.scope.records.ids('Entry', query);
      const ranks = new Map(found.map((id, rank) => [id, rank]));
      const byRank = (a: string, b: string): number => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0);
      const passing = lists.map((list) => list.filter((id) => ranks.has(id)));
      return order ? passing.map((list) => list.toSorted(byRank)) : passing;
    }).load(ids);
  }

  /** The ids of the entries that link to a target in any of the given locales. */
  linkingTo(
    target: { kind: ContentKind; id: string; locales: readonly string[] },
    view: View,
    selection: Selection,
  ): Promise<string[]> {
    const { kind, locales } = target;
    return loaderIn(
      this.sources,
      [kind, locales, view.preview, view.locale, selection],
      async (ids) => {
        const query = this.queryOf(view, selection);
        const byTarget = new Map(ids.map((id): [string, string[]] => [id, []]));
        for (const link of await this.scope.records.linkSources({ kind, ids, locales }, query)) {
          byTarget.get(link.target)?.push(link.id);
        }
        return [...byTarget.values()];
      },
    ).load(target.id);
  }

  private hides({ preview }: View): boolean {
    return this.terms.hidesLocales && (!preview || this.terms.isTimeline);
  }
}

function stageQuery({ preview }: View, all: readonly Condition[]): Query {
  return preview
    ? { stage: 'draft', where: { all: [notArchived, ...all] } }
    : { stage: 'published', where: { all } };
}

/** Loads share a batch where they differ only in their key. */
function loaderIn<Key, Value>(
  loaders: Map<string, DataLoader<Key, Value>>,
  shared: readonly unknown[],
  batch: DataLoader.BatchLoadFn<Key, Value>,
): DataLoader<Key, Value> {
  const name = JSON.stringify(shared);
  const loader = loaders.get(name) ?? new DataLoader(batch);
  loaders.set(name, loader);
  return loader;
}
