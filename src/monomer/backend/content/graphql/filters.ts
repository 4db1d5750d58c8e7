// Compiles `where` and `order` to conditions.
import {
  allowedContentTypes,
  deliveredFields,
  type ContentType,
  type Field,
} from '../../../shared/content-type';
import { fieldName } from '../../../shared/graphql-names';
import { isRecord, listOf } from '../../../shared/values/json';
import { addressTail } from '../file-addresses';
import { serviceLimits } from '../limits';
import { assetPaths, assetType } from '../store/asset-type';
import {
  among,
  compared,
  fieldSubject,
  has,
  hasEach,
  notArchived,
  onlyIf,
  sysSubject,
  tagSubject,
  withParent,
  type Condition,
  type FieldSubject,
  type Order,
  type Subject,
} from '../store/conditions';
import type { Model } from '../store/model';
import { QueryError } from './errors';
import { schemaFieldName } from './filter-fields';
import type { ListArguments } from './reader';
import { circleSchema, rectangleSchema } from './scalars';

/** What is being filtered. With no type, only `sys` and tags can be. */
export interface Filtered {
  model: Model;
  locale: string;
  type?: ContentType;
}

function refuse(message: string): never {
  throw new QueryError('INVALID_ARGUMENT', message);
}

/** Filters read one locale, with no fallback. An order follows the values that are shown. */
function subjectOf(
  name: string,
  { model, locale, type }: Filtered,
  fallsBack = false,
): FieldSubject {
  const localesOf = (chain: string[]): string[] => (fallsBack ? chain : chain.slice(0, 1));
  if (type === assetType) {
    const path = [...assetPaths].find(([each]) => each.split('.').at(-1) === name);
    if (path)
      return { field: path[0], type: path[1], locales: localesOf(model.fallbackChain(locale)) };
  }
  const field = fieldNamed(name, type);
  return fieldSubject(field, localesOf(model.localesOf(field, locale)));
}

function fieldNamed(name: string, type: ContentType | undefined): Field {
  const fields = type ? deliveredFields(type) : [];
  const field =
    fields.find((each) => schemaFieldName(each) === name) ??
    fields.find((each) => fieldName(each.id) === name);
  return field ?? refuse(`There is no field ${name} to filter by.`);
}

export function orderOf(keys: ListArguments['order'], filtered: Filtered): Order[] | undefined {
  const order = (keys ?? []).flatMap((key) => {
    if (key === null) return [];
    const [name = '', sysName = ''] = key.split('_');
    const sys = name === 'sys' ? sysSubject(sysName) : undefined;
    return { subject: sys ?? subjectOf(name, filtered, true), descending: key.endsWith('_DESC') };
  });
  return order.length > 0 ? order : undefined;
}

export function whereOf(filter: unknown, filtered: Filtered, depth = 0): Condition {
  if (depth > serviceLimits.filterDepth) {
    refuse(`AND and OR may be nested ${serviceLimits.filterDepth} deep.`);
  }
  return eachOf(filter, (name, operator, value) => {
    if (name === 'AND' || name === 'OR') {
      const parts = listOf(value)
        .filter(isRecord)
        .map((each) => whereOf(each, filtered, depth + 1));
      return name === 'OR' && parts.length > 0 ? { any: parts } : { all: parts };
    }
    if (name === 'sys') {
      return eachOf(value, (part, ...test) =>
        conditionOf(sysSubject(part) ?? refuse(`There is no sys.${part}.`), ...test),
      );
    }
    if (name === 'contentfulMetadata') return tagsOf(value, filtered.model);

    const subject = subjectOf(name, filtered);
    if (operator === '' && isRecord(value)) {
      const [typeId = ''] = allowedContentTypes(fieldNamed(name, filtered.type));
      const linked = whereOf(
        value,
        { ...filtered, type: filtered.model.types.get(typeId) },
        depth + 1,
      );
      return { link: subject, target: { all: [withParent(typeId), notArchived, linked] } };
    }
    const isAddress = subject.field === 'file.url' && !operator.endsWith('contains');
    return conditionOf(subject, operator, isAddress ? withoutHosts(value) : value);
  });
}

function withoutHosts(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutHosts);
  return typeof value === 'string' ? addressTail(value) : value;
}

/** Names in the schema have no underscore, so the first one starts the operator. */
function eachOf(
  filter: unknown,
  compile: (name: string, operator: string, value: unknown) => Condition,
): Condition {
  const all = Object.entries(isRecord(filter) ? filter : {}).map(([key, value]) => {
    const [name = '', ...operator] = key.split('_');
    return compile(name, operator.join('_'), value);
  });
  return { all };
}

/** Private tags are for editors, so here they are as if they were not there. */
function tagsOf(filter: unknown, model: Model): Condition {
  const visible = [...model.tags.values()].filter(({ sys }) => sys.visibility === 'public');
  const ids: unknown[] = visible.map(({ sys }) => sys.id);
  const masked = (id: unknown): unknown => (ids.includes(id) ? id : '');
  return eachOf(filter, (_tags, operator, value) => {
    if (operator === 'exists' && value !== null)
      return onlyIf(value === true, among(tagSubject, ids));
    return eachOf(value, (_id, test, wanted) =>
      conditionOf(tagSubject, test, wanted && listOf(wanted).map(masked)),
    );
  });
}

function conditionOf(subject: Subject, operator: string, value: unknown): Condition {
  if (value === null) {
    return operator === '' || operator === 'not'
      ? onlyIf(operator === 'not', has(subject))
      : { all: [] };
  }
  const values = listOf(value).filter((each) => each !== null);
  switch (operator) {
    case '':
    case 'not':
      return onlyIf(operator === '', among(subject, [value]));
    case 'exists':
      return onlyIf(value === true, has(subject));
    case 'in':
    case 'contains_some':
      return among(subject, values);
    case 'not_in':
    case 'contains_none':
      return { not: among(subject, values) };
    case 'contains_all':
      return hasEach(subject, values);
    case 'contains':
    case 'not_contains':
      if (typeof value !== 'string' || value.length < 2)
        refuse('_contains needs 2 or more characters.');
      return onlyIf(operator === 'contains', { subject, test: { is: 'containing', text: value } });
    case 'within_circle': {
      const { lat, lon, radius } = circleSchema.parse(value);
      return { subject, test: { is: 'inCircle', lat, lon, kilometres: radius } };
    }
    case 'within_rectangle': {
      const corners = rectangleSchema.parse(value);
      const [north, west] = [corners.topLeftLat, corners.topLeftLon];
      const [south, east] = [corners.bottomRightLat, corners.bottomRightLon];
      return { subject, test: { is: 'inRectangle', north, west, south, east } };
    }
    default:
      return compared(subject, operator, value) ?? refuse(`There is no filter _${operator}.`);
  }
}
