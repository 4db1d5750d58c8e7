// Where an environment's model is not what its migrations make.
import { isDeepStrictEqual } from 'node:util';
import type { ContentType, Field } from '../../shared/content-type';
import { messageOf } from '../../shared/user-error';
import { Ledger } from '../migrations/ledger';
import { planLocales } from '../migrations/locales';
import type { MigrateOptions } from '../migrations/options';
import { replayMigrations } from '../migrations/replay';
import { dueMigrations } from '../migrations/review';
import type { Finding, Snapshot } from './snapshot';

const compared = [
  'type',
  'linkType',
  'items',
  'localized',
  'required',
  'omitted',
  'validations',
] as const;

/** The CMS fills in `false`, `null` and empty lists that a migration leaves out. */
function bare(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value === 0 ? 0 : value || undefined;
  const filled = Object.entries(value)
    .map(([key, inner]) => [key, bare(inner)])
    .filter(([, inner]) => inner !== undefined);
  return filled.length > 0 ? Object.fromEntries(filled) : undefined;
}

function* differences<Item>(
  kind: string,
  wanted: Map<string, Item>,
  stored: Map<string, Item>,
  inner: (id: string, one: Item, other: Item) => Iterable<string>,
): Iterable<string> {
  for (const [id, item] of wanted) {
    const other = stored.get(id);
    if (other) yield* inner(id, item, other);
    else yield `The ${kind} ${id} is in the migrations, but not in the space.`;
  }
  for (const id of stored.keys())
    if (!wanted.has(id)) yield `The ${kind} ${id} is in the space, but in no migration.`;
}

function typeDifferences(id: string, wanted: ContentType, stored: ContentType): Iterable<string> {
  const fieldsOf = ({ fields }: ContentType): Map<string, Field> =>
    new Map(fields.map((field) => [`${id}.${field.id}`, field]));
  return differences('field', fieldsOf(wanted), fieldsOf(stored), (name, one, other) => {
    const keys = compared.filter((key) => !isDeepStrictEqual(bare(one[key]), bare(other[key])));
    return keys.length > 0
      ? [`The field ${name} differs from the migrations in: ${keys.join(', ')}.`]
      : [];
  });
}

export async function checkDrift(
  {
    management,
    locales,
    migrations,
  }: Pick<MigrateOptions, 'management' | 'locales' | 'migrations'>,
  { types }: Snapshot,
): Promise<Finding[]> {
  const messages: string[] = [];
  try {
    const due = dueMigrations(migrations, await new Ledger(management, locales[0].code).read());
    messages.push(...due.map(({ name }) => `Migration ${name} is not applied.`));
    for (const { description } of await planLocales(management, locales))
      messages.push(`A migration run must ${description}.`);
    const applied = migrations.slice(0, migrations.length - due.length);
    const { contentTypes } = await replayMigrations(
      applied,
      locales.map(({ code }) => code),
    );
    messages.push(
      ...differences(
        'type',
        new Map(contentTypes.map((type) => [type.sys.id, type])),
        types,
        typeDifferences,
      ),
    );
  } catch (error) {
    messages.push(messageOf(error));
  }
  return messages.map((message) => ({ check: 'drift', level: 'error', message }));
}
