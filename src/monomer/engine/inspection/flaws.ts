// What the checks of published content find. `doctor` words it in English, and the Studio in its own languages.
import type { ContentType } from '../../shared/content-type';
import { fieldName } from '../../shared/graphql-names';
import type { Breach } from '../../shared/values/rules';
import type { AddressFlaw } from '../routing/address-flaws';
import type { StoredEntry } from '../stored-entries';

/** What visitors get of an environment. */
export interface Content {
  types: ReadonlyMap<string, ContentType>;
  entries: ReadonlyMap<string, StoredEntry>;
  assets: ReadonlyMap<string, unknown>;
}

/** One value of one entry. */
export interface FlawPlace {
  entryId: string;
  type: string;
  field: string;
  locale: string;
}

export type ValueFlaw =
  | { name: 'required' }
  | { name: 'rule'; breach: Breach; message?: string }
  | { name: 'backwards'; start: unknown }
  | { name: 'repeated'; other: string }
  | { name: 'wrongType'; target: string; targetType: string }
  | { name: 'lostLink'; linkType: 'Entry' | 'Asset'; target: string }
  | { name: 'untranslated'; locales: string[] };

export type ContentFlaw = FlawPlace & ValueFlaw;
export type AddressFinding = FlawPlace & { name: 'address'; flaw: AddressFlaw };

export type BlockFlaw = FlawPlace & {
  name: 'noBlock';
  variant: string;
  /** The variant that renders it instead. */
  standIn?: string;
  /** Of a page that holds it. */
  path: string;
};

export type Flaw = ContentFlaw | AddressFinding | BlockFlaw;

/** An entry with its fields under the names that the site config uses: `url_slug` is `urlSlug`. */
export function asConfigured(entry: StoredEntry): StoredEntry {
  const fields = Object.entries(entry.fields).map(([id, values]) => [fieldName(id), values]);
  return { ...entry, fields: Object.fromEntries(fields) };
}

interface Listed {
  sys: { id: string; type: string };
}

function isEntry(copy: Listed): copy is StoredEntry {
  return copy.sys.type === 'Entry';
}

/** The entries and assets once a release's changes are out. */
export function withChanges<Asset extends Listed>(
  live: { entries: Content['entries']; assets: ReadonlyMap<string, Asset> },
  changes: readonly { action: string; after: StoredEntry | Asset }[],
): { entries: Map<string, StoredEntry>; assets: Map<string, Asset> } {
  const [entries, assets] = [new Map(live.entries), new Map(live.assets)];
  for (const { action, after: copy } of changes) {
    if (action === 'unpublish') (isEntry(copy) ? entries : assets).delete(copy.sys.id);
    else if (isEntry(copy)) entries.set(copy.sys.id, copy);
    else assets.set(copy.sys.id, copy);
  }
  return { entries, assets };
}
