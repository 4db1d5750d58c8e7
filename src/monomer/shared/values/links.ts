import { linkTypeOf, type Field } from '../content-type';
import { isRecord, listOf } from './json';
import { nodesOf, targetOf } from './rich-text';

export interface Target {
  linkType: 'Entry' | 'Asset';
  id: string;
}

/** What a value points at, if it is a link to an entry or an asset. */
export function targetOfLink(value: unknown): Target | undefined {
  if (!isRecord(value) || !isRecord(value.sys)) return undefined;
  const { type, linkType, id } = value.sys;
  const isLink = type === 'Link' && typeof id === 'string' && id !== '';
  return isLink && (linkType === 'Entry' || linkType === 'Asset') ? { linkType, id } : undefined;
}

export function isResourceLink(value: unknown): boolean {
  if (!isRecord(value) || !isRecord(value.sys)) return false;
  return typeof value.sys.urn === 'string' && typeof value.sys.linkType === 'string';
}

/** Every link in a field's value, in order. */
export function linksIn(field: Field, value: unknown): Target[] {
  if (field.type === 'RichText') {
    return nodesOf(value).flatMap((node) => targetOfLink(targetOf(node)) ?? []);
  }
  if (!linkTypeOf(field)) return [];
  const links = field.type === 'Array' ? listOf(value) : [value];
  return links.flatMap((each) => targetOfLink(each) ?? []);
}
