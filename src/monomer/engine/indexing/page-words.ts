// The words that a page shows, gathered from its entry and from all that it holds.
import { isRecord, listOf } from '../../shared/values/json';
import type { ContentModel } from '../content/model';
import { fieldValue, isEntry, type Entry } from '../content/types';

/** Addresses, dates and colours are text to the CMS, and no words to a reader. */
const machineText = /^(https?:|mailto:|\/|#|\d{4}-\d\d-\d\d)\S*$/;

function withoutMarkdown(text: string): string {
  return text
    .replace(/!\[[^[\]]*\]\([^()]*\)/g, '')
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, '$1')
    .replace(/^ *(#+|>|[*+-]) |[*`]|__/gm, '');
}

function nodeText(node: unknown): string {
  if (!isRecord(node)) return '';
  if (typeof node.value === 'string') return node.value;
  const text = listOf(node.content).map(nodeText).join('');
  return /hyperlink|inline/.test(String(node.nodeType)) ? text : `${text}\n`;
}

/** Each line once, in the order of the fields. `model` says which fields count. */
export function wordsOf(page: Entry, model: ContentModel): string[] {
  const seen = new Set<string>();

  function ofEntry(entry: Entry): string[] {
    // Another page's words are found on that page.
    if (seen.has(entry.sys.id) || (entry !== page && entry.sys.href)) return [];
    seen.add(entry.sys.id);
    const names = Object.keys(model[entry.sys.contentType]?.fields ?? {});
    return names.flatMap((name) => ofValue(fieldValue(entry, name)));
  }

  function ofValue(value: unknown): string[] {
    if (typeof value === 'string') return machineText.test(value) ? [] : [withoutMarkdown(value)];
    if (Array.isArray(value)) return value.flatMap(ofValue);
    if (isEntry(value)) return ofEntry(value);
    if (!isRecord(value)) return [];
    if ('html' in value) return ofValue(value.text);
    if (!isRecord(value.entries)) return [];
    return [nodeText(value.json), ...Object.values(value.entries).flatMap(ofValue)];
  }

  const lines = ofEntry(page).flatMap((text) => text.split('\n'));
  return [...new Set(lines.map((line) => line.trim()).filter(Boolean))];
}
