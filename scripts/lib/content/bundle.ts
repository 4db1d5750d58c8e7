// Entries and assets on their way between stores, with none of the model or the settings.
import {
  contentTypeIdOf,
  type Content,
  type Fields,
} from '../../../src/monomer/backend/content/resources';
import { parseExport } from '../../../src/monomer/backend/content/transfer/export-file';
import type { Connection } from '../../../src/monomer/engine/connection';
import { ledgerType } from '../../../src/monomer/shared/ledger-type';
import { UserError } from '../../../src/monomer/shared/user-error';
import { exportEnvironment } from '../export-environment';

export interface Item {
  draft: Content;
  /** What is published, where the draft has changed since. */
  live?: Content;
}

export interface Bundle {
  items: Item[];
  defaultLocale?: string;
  /** The migration that the items fit. */
  migration?: string;
}

export function keyOf({ draft: { sys } }: Item): string {
  return `${sys.type} ${sys.id}`;
}

export function byKey(items: readonly Item[]): Map<string, Item> {
  return new Map(items.map((item) => [keyOf(item), item]));
}

export function isEntry({ draft }: Item): boolean {
  return draft.sys.type === 'Entry';
}

export function copiesOf({ draft, live }: Item): Content[] {
  return live ? [draft, live] : [draft];
}

export function withFields(
  { draft, live }: Item,
  change: (content: Content, stage: keyof Item) => Fields,
): Item {
  return {
    draft: { ...draft, fields: change(draft, 'draft') },
    live: live && { ...live, fields: change(live, 'live') },
  };
}

function lastApplied(records: readonly Content[]): string | undefined {
  const applied = records.filter(({ fields }) => fields.checksum && fields.appliedAt);
  return applied
    .map(({ fields }) => String(Object.values(fields.name ?? {})[0]))
    .sort()
    .at(-1);
}

/** Reads what is in Contentful's export format. */
export function bundleOf(json: unknown, name: string): Bundle {
  const { file, problems } = parseExport(json);
  if (problems.length > 0)
    throw new UserError([`${name} cannot be read:`, ...problems.slice(0, 20)].join('\n  '));
  const { entries, assets, publishedVersions, locales, extras } = file;
  const isRecord = (entry: Content): boolean => contentTypeIdOf(entry) === ledgerType;
  const published = [...publishedVersions.entries, ...publishedVersions.assets];
  const live = byKey(published.map((draft) => ({ draft })));
  return {
    items: [...assets, ...entries.filter((entry) => !isRecord(entry))].map((draft) => ({
      draft,
      live: live.get(keyOf({ draft }))?.draft,
    })),
    defaultLocale: locales.find((locale) => locale.default)?.code,
    migration:
      lastApplied(entries.filter(isRecord)) ??
      (typeof extras.migration === 'string' ? extras.migration : undefined),
  };
}

export async function readBundle(connection: Connection, token: string): Promise<Bundle> {
  return bundleOf(await exportEnvironment(connection, token), connection.environment);
}

type Sections = Record<'entries' | 'assets', Content[]>;

export function asExport(items: readonly Item[]): Sections & { publishedVersions: Sections } {
  const sections = (stage: keyof Item): Sections => ({
    entries: items.filter(isEntry).flatMap((item) => item[stage] ?? []),
    assets: items.filter((item) => !isEntry(item)).flatMap((item) => item[stage] ?? []),
  });
  return { ...sections('draft'), publishedVersions: sections('live') };
}
