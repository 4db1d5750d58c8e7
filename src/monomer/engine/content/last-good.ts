// What the CMS last said, for when it says nothing. Each entry and asset is kept apart from the
// reply that brought it, so that one which is withdrawn or changed takes no other with it.
import { LRUCache } from 'lru-cache';
import { isRecord, listOf } from '../../shared/values/json';
import { cacheTags } from './cache-tags';
import type { Reply } from './client';
import { batchReply, type RawNode } from './replies';

const maxBytes = 32 * 1024 * 1024;
const bytesPerRecord = 200;

export interface Question {
  operation: string;
  variables: Record<string, unknown>;
}

/** One item's JSON by query and locale. As bytes, since objects take several times as much. */
type Readings = Map<string, Uint8Array>;

const encode = (json: string): Uint8Array => new TextEncoder().encode(json);
const decode = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

function isAsset(value: unknown): value is RawNode {
  return isRecord(value) && value.__typename === 'Asset' && isRecord(value.sys);
}

function readingOf({ operation, variables: { locale, skip } }: Question): string {
  return JSON.stringify([locale, operation, skip]);
}

function assetReading({ variables: { locale } }: Question): string {
  return readingOf({ operation: 'AssetBatch', variables: { locale } });
}

function tagOf({ operation }: Question, id: string): string {
  return operation === 'AssetBatch' ? cacheTags.asset(id) : cacheTags.entry(id);
}

function idsOf({ variables: { ids } }: Question): string[] | undefined {
  return ids === undefined ? undefined : listOf(ids).map(String);
}

export class LastGood {
  /** Counts changes. A reply is offered with the count at which it was asked for. */
  position = 0;
  /** Entries and assets go by their cache tags, and lists of ids by their query. */
  private readonly items = new LRUCache<string, Readings>({
    maxSize: maxBytes,
    sizeCalculation: (readings, key) =>
      [...readings.values()].reduce((sum, json) => sum + json.length + bytesPerRecord, key.length),
  });

  remember(question: Question, { data }: Reply, askedAt: number): void {
    if (askedAt !== this.position) return;
    const ids = idsOf(question);
    if (!ids) return this.put(JSON.stringify(question), '', JSON.stringify(data));

    const found = new Map(batchReply.parse(data).batch.items.map((node) => [node.sys.id, node]));
    for (const id of ids) {
      const json = JSON.stringify(found.get(id) ?? null, (key, value: unknown) => {
        if (!key || !isAsset(value)) return value;
        this.put(cacheTags.asset(value.sys.id), assetReading(question), JSON.stringify(value));
        return { __typename: value.__typename, sys: value.sys };
      });
      this.put(tagOf(question, id), readingOf(question), json);
    }
  }

  has(question: Question): boolean {
    const keys = idsOf(question)?.map((id) => tagOf(question, id)) ?? [JSON.stringify(question)];
    return keys.some((key) => this.items.has(key));
  }

  recall(question: Question): Reply | undefined {
    const stale = { deadLinks: [], isStale: true };
    const ids = idsOf(question);
    if (!ids) {
      const data = this.read(JSON.stringify(question), '');
      return data === undefined ? undefined : { ...stale, data };
    }
    const withAssets = (key: string, value: unknown): unknown =>
      key && isAsset(value)
        ? (this.read(cacheTags.asset(value.sys.id), assetReading(question)) ?? null)
        : value;
    const items = ids.map((id) => this.read(tagOf(question, id), readingOf(question), withAssets));
    const unknownIds = ids.filter((_, index) => items[index] === undefined);
    if (unknownIds.length === ids.length) return undefined;
    return { ...stale, data: { batch: { items: items.filter(Boolean) } }, unknownIds };
  }

  /** Puts in place of an item's readings what a change has made of each; null for nothing. */
  revise(tag: string, change: (node: RawNode, locale: string) => RawNode | null): void {
    this.position++;
    const readings = this.items.get(tag) ?? [];
    this.items.delete(tag);
    for (const [reading, json] of readings) {
      const node: RawNode | null = JSON.parse(decode(json));
      const [locale]: [string] = JSON.parse(reading);
      if (node) this.put(tag, reading, JSON.stringify(change(node, locale)));
    }
  }

  /** For changes of which nothing more is known than their tags. */
  forget(tags: readonly string[]): void {
    this.position++;
    if (tags.includes(cacheTags.everything)) this.items.clear();
    for (const tag of tags) this.items.delete(tag);
  }

  private put(key: string, reading: string, json: string): void {
    this.items.set(key, new Map(this.items.peek(key)).set(reading, encode(json)));
  }

  private read(
    key: string,
    reading: string,
    revive?: (key: string, value: unknown) => unknown,
  ): unknown {
    const json = this.items.get(key)?.get(reading);
    return json && JSON.parse(decode(json), revive);
  }
}
