import { deliveredFields, linkTypeOf, maxSize, type Field } from '../../../shared/content-type';
import { typeName } from '../../../shared/graphql-names';
import { isoInstant } from '../../../shared/values/dates';
import { listOf } from '../../../shared/values/json';
import { linksIn } from '../../../shared/values/links';
import { withParent, type Condition } from '../store/conditions';
import type { Model } from '../store/model';
import type { Bindings } from './bindings';
import { schemaFieldName } from './filter-fields';
import { orderOf, whereOf, type Filtered } from './filters';
import { followLink, typesOfLink } from './links';
import { collectionOf, type Collection } from './paging';
import type { ListArguments, Node, Reader, ViewArguments } from './reader';
import { bindRichText } from './rich-text-resolvers';

export function bindEntries(bindings: Bindings, model: Model): void {
  for (const type of model.types.values()) {
    const owner = typeName(type.sys.id);
    bindings.bind(owner, '_id', ({ content, locale, preview }: Node) =>
      [content.sys.id, locale, preview ? 'preview' : 'published'].join(':'),
    );
    for (const field of deliveredFields(type)) bindField(bindings, owner, field);
  }
}

function bindField(bindings: Bindings, owner: string, field: Field): void {
  const name = schemaFieldName(field);
  if (field.type === 'RichText') return bindRichText(bindings, owner, field);
  if (field.type === 'Link') {
    const resolve = (node: Node, sent: ViewArguments, reader: Reader): unknown => {
      const view = reader.viewOf(node, sent);
      // The locale argument is for the target. Which link is read depends on the owner's.
      const [target] = linksIn(field, reader.model.fieldValue(node.content, field, node.locale));
      return target && followLink(target, { owner: node, field, view }, reader);
    };
    return bindings.bind(owner, name, resolve, { records: 1 });
  }
  if (linkTypeOf(field)) {
    const resolve = (node: Node, sent: ListArguments, reader: Reader): unknown =>
      linkCollection(field, node, sent, reader);
    return bindings.bind(owner, name, resolve, {
      pageOfAtMost: maxSize(field.validations) ?? Infinity,
    });
  }
  bindings.bind(owner, name, (node: Node, sent: ListArguments, reader) => {
    const view = reader.viewOf(node, sent);
    if (!reader.isOut(node.content, view)) return null;
    const value = reader.model.fieldValue(node.content, field, view.locale);
    if (field.type === 'Array' && field.items?.type === 'ResourceLink') {
      return collectionOf(listOf(value), sent, (link) => link);
    }
    return field.type === 'Date' ? isoInstant(value) : value;
  });
}

async function linkCollection(
  field: Field,
  owner: Node,
  sent: ListArguments,
  reader: Reader,
): Promise<Collection> {
  const { model } = reader;
  const view = reader.viewOf(owner, sent);
  let targets = linksIn(field, model.fieldValue(owner.content, field, owner.locale));

  if (Object.keys(sent.where ?? {}).length > 0 || sent.order?.length) {
    const typeIds = typesOfLink(field, reader);
    const within = (id = ''): Filtered => ({
      model,
      locale: view.locale,
      type: model.types.get(id),
    });
    // Each type has its own say on which fields are localized.
    const perType = typeIds.map((id) => ({
      all: [withParent(id), whereOf(sent.where, within(id))],
    }));
    const where: Condition = typeIds.length > 0 ? { any: perType } : whereOf(sent.where, within());
    const order = orderOf(sent.order, within(typeIds[0]));
    const ids = await reader.narrow(
      targets.map(({ id }) => id),
      view,
      { where, order },
    );
    targets = ids.map((id) => ({ linkType: 'Entry', id }));
  }
  return collectionOf(targets, sent, (target) =>
    followLink(target, { owner, field, view }, reader),
  );
}
