// The SDK only relays, so it is the Studio that turns what is being edited into what the GraphQL
// API would answer once it is saved.
import type { WireNode } from '../../engine/preview/protocol';
import { isProtectedField } from '../../engine/site-config';
import { deliveredFields, linkTypeOf, type Field } from '../../shared/content-type';
import { focusParameter } from '../../shared/focal-point';
import { fieldName, typeName } from '../../shared/graphql-names';
import { isoInstant } from '../../shared/values/dates';
import { contentTypeIdOf, refsIn, statusOf, type Ref } from '../data/entities';
import type { Space } from '../data/space';
import { fileOf } from '../fields/values';
import type { Item } from '../store/draft';
import type { Store } from '../store/store';
import type { Tree } from '../store/tree';

interface Context {
  space: Space;
  store: Store;
  locale: string;
}

function assetNode(item: Item, { space, locale }: Context): WireNode {
  const read = (field: string): unknown => space.valueOf(item, field, locale);
  const { url, details, ...file } = fileOf(read('file')) ?? {};
  const { focus, ...sides } = details?.image ?? {};
  // The Management API leaves the scheme out.
  const origin = space.manifest.assetOrigins.find((each) =>
    url?.startsWith(`${each.replace(/^https?:/, '')}/`),
  );
  return {
    __typename: 'Asset',
    sys: { id: item.id },
    title: read('title'),
    description: read('description'),
    url: url && new URL(url, origin ?? 'https://relative.invalid').href,
    size: details?.size,
    ...file,
    ...sides,
    crop: focus && `?f=${focusParameter(focus)}`,
  };
}

function linkNode(ref: Ref, context: Context): WireNode | null {
  const item = context.store.get(ref);
  if (!item || statusOf(item.entity) === 'archived') return null;
  if (ref.kind === 'Asset') return assetNode(item, context);
  return { __typename: typeName(contentTypeIdOf(item.entity) ?? ''), sys: { id: ref.id } };
}

function fieldEntry(item: Item, field: Field, context: Context): [string, unknown] {
  const name = fieldName(field.id);
  const value = context.space.valueOf(item, field.id, context.locale) ?? null;
  if (field.type === 'RichText') return [name, value && { json: value }];
  if (field.type === 'Date') return [name, isoInstant(value) ?? null];
  if (!linkTypeOf(field)) return [name, value];
  const items = refsIn(value).map((ref) => linkNode(ref, context));
  return field.type === 'Array' ? [`${name}Collection`, { items }] : [name, items[0] ?? null];
}

function entryNode(item: Item, context: Context): WireNode | null {
  const link = linkNode(item, context);
  const type = context.space.typeOf(item.entity);
  if (!link || !type) return link;
  const fields = deliveredFields(type)
    .filter(({ id }) => !isProtectedField(context.space.manifest.site, type.sys.id, id))
    .map((field) => fieldEntry(item, field, context));
  return { ...Object.fromEntries(fields), ...link };
}

/** A page and all that it shows in one locale, with unsaved edits and locale fallbacks. */
export function wireNodes({ items, linkedPages }: Tree, context: Context): WireNode[] {
  return [
    ...items.map((item) => entryNode(item, context)),
    ...linkedPages.map((page) => linkNode(page, context)),
  ].filter((node) => node !== null);
}
