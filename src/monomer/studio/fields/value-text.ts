import { objectPosition } from '../../shared/focal-point';
import { fileOf, hasValue, isRecord, listOf, textOf } from './values';

function richText(node: unknown): string {
  if (!isRecord(node)) return '';
  if (typeof node.value === 'string') return node.value;
  const children = listOf(node.content);
  const isOneLine = children.some((child) => isRecord(child) && child.nodeType === 'text');
  return children
    .map(richText)
    .filter(Boolean)
    .join(isOneLine ? '' : '\n');
}

/** Any field value as text to read. A link gives its target's id. */
export function valueText(value: unknown): string {
  if (!hasValue(value)) return '';
  if (typeof value === 'boolean') return value ? '✓' : '✗';
  if (Array.isArray(value)) return value.map(valueText).join(', ');
  if (!isRecord(value)) return textOf(value);
  if ('nodeType' in value) return richText(value);
  if (isRecord(value.sys) && 'linkType' in value.sys) return textOf(value.sys.id ?? value.sys.urn);
  if (Object.keys(value).sort().join() === 'lat,lon') return valueText([value.lat, value.lon]);
  const file = fileOf(value);
  if (!file) return JSON.stringify(value, null, 2);
  const focus = file.details?.image?.focus;
  return focus ? `${file.fileName} ⌖ ${objectPosition(focus)}` : file.fileName;
}
