// The fields of Query, and those that every entry and asset has.
import type { ContentType } from '../../../shared/content-type';
import { collectionName, lowerFirst, typeName } from '../../../shared/graphql-names';
import { isoInstant } from '../../../shared/values/dates';
import { contentTypeIdOf, type ContentKind } from '../resources';
import { assetType } from '../store/asset-type';
import { latestFirst, withParent, type Condition } from '../store/conditions';
import type { Model } from '../store/model';
import type { Bindings } from './bindings';
import { orderOf, whereOf } from './filters';
import { collectionOf, pageOf, type Collection } from './paging';
import type { ListArguments, Node, Reader, View, ViewArguments } from './reader';

interface LinkTarget extends Node {
  locales: readonly string[];
}

const wholePage = { pageOfAtMost: Infinity };

export function bindRoots(bindings: Bindings, model: Model): void {
  bindCollection(bindings, 'Entry', 'Entry', undefined);
  for (const type of [assetType, ...model.types.values()]) {
    const kind = type === assetType ? 'Asset' : 'Entry';
    const name = type === assetType ? 'Asset' : typeName(type.sys.id);
    bindSingle(bindings, name, kind, type);
    bindCollection(bindings, name, kind, type);
    bindMetadata(bindings, name);
    bindLinkedFrom(bindings, name, kind, model);
  }
}

function ofType(type: ContentType | undefined): Condition {
  return type && type !== assetType ? withParent(type.sys.id) : { all: [] };
}

function bindSingle(bindings: Bindings, name: string, kind: ContentKind, type: ContentType): void {
  async function resolve(
    root: View,
    sent: ViewArguments & { id: string },
    reader: Reader,
  ): Promise<Node | null> {
    const view = reader.viewOf(root, sent);
    const content = await reader.load(kind, sent.id, view);
    const isOfType = content && (kind === 'Asset' || contentTypeIdOf(content) === type.sys.id);
    return isOfType ? reader.nodeOf(content, view) : null;
  }
  bindings.bind('Query', lowerFirst(name), resolve, { records: 1 });
}

function bindCollection(
  bindings: Bindings,
  name: string,
  kind: ContentKind,
  type: ContentType | undefined,
): void {
  function resolve(root: View, sent: ListArguments, reader: Reader): Collection {
    const view = reader.viewOf(root, sent);
    const filtered = { model: reader.model, locale: view.locale, type };
    const query = reader.queryOf(view, {
      where: { all: [ofType(type), whereOf(sent.where, filtered)] },
      order: orderOf(sent.order, filtered) ?? latestFirst,
    });
    const page = pageOf(sent);
    const { records } = reader.scope;
    return {
      ...page,
      total: () => records.count(kind, query),
      items: async () => {
        const found = await records.list(kind, { ...query, ...page });
        return found.map((content) => reader.nodeOf(content, view));
      },
    };
  }
  bindings.bind('Query', `${lowerFirst(name)}Collection`, resolve, wholePage);
}

function bindMetadata(bindings: Bindings, name: string): void {
  bindings.bind(name, 'sys', ({ content: { sys }, locale }: Node, _sent, { scope }) => ({
    id: sys.id,
    spaceId: scope.spaceId,
    environmentId: scope.name,
    publishedAt: () => isoInstant(sys.publishedAt),
    firstPublishedAt: () => isoInstant(sys.firstPublishedAt),
    publishedVersion: sys.publishedVersion,
    locale,
  }));
  bindings.bind(name, 'contentfulMetadata', ({ content }: Node, _sent, { model }) => ({
    tags: (content.metadata?.tags ?? []).flatMap(({ sys: { id } }) => {
      const tag = model.tags.get(id);
      return tag?.sys.visibility === 'public' ? { id, name: tag.name } : [];
    }),
  }));
}

function bindLinkedFrom(bindings: Bindings, name: string, kind: ContentKind, model: Model): void {
  bindings.bind(
    name,
    'linkedFrom',
    (node: Node, sent: { allowedLocales?: (string | null)[] | null }, reader): LinkTarget => {
      const locales = sent.allowedLocales?.filter((code) => code !== null) ?? [model.defaultLocale];
      for (const code of locales) reader.checkLocale(code);
      return { ...node, locales };
    },
  );

  const owner = `${name}LinkingCollections`;
  const types = new Map([...model.types].map(([id, type]) => [collectionName(id), type]));
  for (const field of bindings.fieldNames(owner)) {
    const type = types.get(field);
    async function resolve(
      target: LinkTarget,
      sent: ListArguments,
      reader: Reader,
    ): Promise<Collection> {
      const view = reader.viewOf(target, sent);
      const order = orderOf(sent.order, { model, locale: view.locale, type }) ?? latestFirst;
      const linked = { kind, id: target.content.sys.id, locales: target.locales };
      const ids = await reader.linkingTo(linked, view, { where: ofType(type), order });
      return collectionOf(ids, sent, async (id) => {
        const content = await reader.load('Entry', id, view);
        return content && reader.nodeOf(content, view);
      });
    }
    bindings.bind(owner, field, resolve, wholePage);
  }
}
