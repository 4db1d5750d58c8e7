// Makes an index's records from what is published.
import { messageOf } from '../../shared/user-error';
import { siteAsset } from '../content/assets';
import { Dependencies } from '../content/cache-tags';
import type { Asset } from '../content/types';
import { EntryGraph } from '../loading/entry-graph';
import { ContentReader } from '../loading/reader';
import { fallbackChain } from '../site-config';
import type { AssetIndex, DeclaredIndex, EntryIndex } from './declaration';
import type { IndexRecord, RecordContext } from './declaration';
import { EntryReading, type Run } from './entry-reading';
import type { IndexingJob } from './job';
import { publicAssets } from './public-assets';
import type { Item } from './publications';

/** An item that gets no record is to be taken out of the index. */
export type RecordMaker = (items: readonly Item[]) => Promise<IndexRecord[]>;

/** Runs the site's own function for one record. */
type Attempt = (own: IndexRecord, make: () => object | undefined) => IndexRecord[];

function byLocaleOf<Value>(locales: ReadonlyMap<string, Value>): RecordContext<Value>['byLocale'] {
  return (make) => Object.fromEntries([...locales].map(([code, it]) => [code, make(it, code)]));
}

/** Holds `field locale id` for each value of a locale's own. The values are never read. */
async function readPresence(
  run: Run,
  fields: readonly string[],
  items: readonly Item[],
): Promise<Set<string>> {
  const found = new Set<string>();
  for (const type of new Set(items.map((item) => item.type))) {
    const among = items.filter((item) => item.type === type).map(({ id }) => id);
    for (const { code } of run.config.locales) {
      const reader = new ContentReader(run, run.routes, code, new Dependencies());
      for (const translated of fields) {
        const ids = await reader.ids(type, { translated, among });
        for (const id of ids) found.add(`${translated} ${code} ${id}`);
      }
    }
  }
  return found;
}

function entryRecords(index: EntryIndex, run: Run, attempt: Attempt): RecordMaker {
  const reading = new EntryReading(run, index.reads, index.linked);
  return async (items) => {
    const [entries, present] = await Promise.all([
      reading.read(items),
      readPresence(run, index.presence ?? [], items),
    ]);
    return Array.from(entries, ({ id, locales, dates, links }) => {
      const [entry] = locales.values();
      const sourceLocale = (field: string, locale: string): string | undefined =>
        fallbackChain(locale, run.config).find((code) => present.has(`${field} ${code} ${id}`));
      const context = { ...dates, byLocale: byLocaleOf(locales), sourceLocale };
      return attempt({ objectID: id, links }, () => entry && index.record(entry, context));
    }).flat();
  };
}

async function readAssets(run: Run, ids: string[], locale: string): Promise<Map<string, Asset>> {
  const graph = new EntryGraph(run, locale, new Dependencies());
  const raws = await graph.fetchAssets(ids);
  const [cause] = graph.failures.values();
  if (cause) throw new Error(`Assets could not be loaded. ${cause}`);
  const assets = raws.flatMap((raw) => siteAsset(raw, run.connection.assetOrigins) ?? []);
  return new Map(assets.map((asset) => [asset.sys.id, asset]));
}

function assetRecords(index: AssetIndex, run: Run, attempt: Attempt): RecordMaker {
  return async (items) => {
    const ids = items.map(({ id }) => id);
    const owners = await publicAssets(run, ids);
    const read = await Promise.all(
      run.config.locales.map(async ({ code }) => ({
        code,
        assets: await readAssets(run, [...owners.keys()], code),
      })),
    );
    return [...owners].flatMap(([id, owner]) => {
      const locales = new Map<string, Asset>();
      for (const { code, assets } of read) {
        const asset = assets.get(id);
        if (asset) locales.set(code, asset);
      }
      const [asset] = locales.values();
      const context = { byLocale: byLocaleOf(locales) };
      return attempt({ objectID: id, links: [owner] }, () => asset && index.record(asset, context));
    });
  };
}

export function recordMaker(
  index: DeclaredIndex,
  run: Run,
  report: IndexingJob['report'],
): RecordMaker {
  // Trying again would not mend it, and would hold up every other change.
  const attempt: Attempt = (own, make) => {
    try {
      const made = make();
      return made ? [{ ...made, ...own }] : [];
    } catch (error) {
      const cause = messageOf(error);
      report(
        `${own.objectID} is left out of ${index.name}, as its record failed: ${cause}`,
        'error',
      );
      return [];
    }
  };
  return 'reads' in index ? entryRecords(index, run, attempt) : assetRecords(index, run, attempt);
}
