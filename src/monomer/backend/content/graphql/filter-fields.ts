import type { Field } from '../../../shared/content-type';
import { fieldName } from '../../../shared/graphql-names';

export const scalarTypes: Partial<Record<Field['type'], string>> = {
  Symbol: 'String',
  Text: 'String',
  Integer: 'Int',
  Number: 'Float',
  Date: 'DateTime',
  Boolean: 'Boolean',
  Object: 'JSON',
  Location: 'Location',
};

/** A field's name in the schema: a list of links gains `Collection`. */
export function schemaFieldName(field: Field): string {
  const isCollection = field.type === 'Array' && field.items?.type !== 'Symbol';
  return fieldName(field.id) + (isCollection ? 'Collection' : '');
}

function filters(name: string, type: string, suffixes: readonly string[]): string[] {
  return suffixes.map((suffix) => `${name}${suffix}: ${type}`);
}

const exists = (name: string): string[] => filters(name, 'Boolean', ['_exists']);
const contains = (name: string): string[] =>
  filters(name, 'String', ['_contains', '_not_contains']);
const equals = (name: string, type: string): string[] => [
  ...exists(name),
  ...filters(name, type, ['', '_not']),
];
const oneOf = (name: string, type: string): string[] =>
  filters(name, `[${type}]`, ['_in', '_not_in']);

export function textFilters(name: string): string[] {
  return [...equals(name, 'String'), ...oneOf(name, 'String'), ...contains(name)];
}

export function comparableFilters(name: string, type: string): string[] {
  const comparisons = filters(name, type, ['_gt', '_gte', '_lt', '_lte']);
  return [...equals(name, type), ...oneOf(name, type), ...comparisons];
}

/** The input fields that filter by one content field, apart from nested link filters. */
export function fieldFilters(field: Field): string[] {
  const name = schemaFieldName(field);
  switch (field.type) {
    case 'Symbol':
    case 'Text':
      return textFilters(name);
    case 'Integer':
      return comparableFilters(name, 'Int');
    case 'Number':
      return comparableFilters(name, 'Float');
    case 'Date':
      return comparableFilters(name, 'DateTime');
    case 'Boolean':
      return equals(name, 'Boolean');
    case 'RichText':
      return [...exists(name), ...contains(name)];
    case 'Location':
      return [
        ...exists(name),
        `${name}_within_circle: Circle`,
        `${name}_within_rectangle: Rectangle`,
      ];
    default: {
      const suffixes = ['_contains_all', '_contains_some', '_contains_none'];
      const members = field.items?.type === 'Symbol' ? filters(name, '[String]', suffixes) : [];
      return [...exists(name), ...members];
    }
  }
}

export function isOrderable(field: Field): boolean {
  return ['Symbol', 'Integer', 'Number', 'Date', 'Boolean'].includes(field.type);
}

export function orderValues(name: string): string[] {
  return [`${name}_ASC`, `${name}_DESC`];
}
