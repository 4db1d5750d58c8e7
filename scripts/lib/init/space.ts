// What a new project needs to know of an export.
import { z } from 'zod';
import { parseExport } from '../../../src/monomer/backend/content/transfer/export-file';
import { contentTypeSchema, type ContentType } from '../../../src/monomer/shared/content-type';
import { ledgerType } from '../../../src/monomer/shared/ledger-type';
import { UserError } from '../../../src/monomer/shared/user-error';
import { isRecord } from '../../../src/monomer/shared/values/json';

const typeLink = z.object({ sys: z.object({ id: z.string() }) });

export const entrySchema = z.object({
  sys: z.object({
    id: z.string(),
    contentType: typeLink,
    publishedVersion: z.number().optional(),
    firstPublishedAt: z.string().optional(),
  }),
  fields: z.record(z.string(), z.record(z.string(), z.unknown())).default({}),
});

const exported = z.object({
  locales: z
    .array(
      z.object({
        code: z.string(),
        name: z.string().optional(),
        default: z.boolean().optional(),
        fallbackCode: z.string().nullish(),
        contentDeliveryApi: z.boolean().optional(),
      }),
    )
    .default([]),
  contentTypes: z.array(contentTypeSchema).default([]),
  editorInterfaces: z
    .array(
      z.object({
        sys: z.object({ contentType: typeLink }),
        controls: z
          .array(
            z.looseObject({
              fieldId: z.string(),
              widgetId: z.string().optional(),
              widgetNamespace: z.string().optional(),
              settings: z.unknown().optional(),
            }),
          )
          .default([]),
      }),
    )
    .default([]),
  entries: z.array(entrySchema).default([]),
  assets: z
    .array(
      z.object({
        fields: z
          .object({
            file: z.record(z.string(), z.object({ url: z.string().optional() })).optional(),
          })
          .default({}),
      }),
    )
    .default([]),
});

export type Space = z.infer<typeof exported>;

export function spaceOf(json: unknown): Space {
  const { file, problems } = parseExport(json);
  const space = exported.safeParse(isRecord(json) && { ...json, entries: file.entries });
  if (problems.length > 0 || !space.success) {
    throw new UserError(
      problems.slice(0, 20).join('\n') || (space.error && z.prettifyError(space.error)),
    );
  }
  const contentTypes = space.data.contentTypes.filter(({ sys }) => sys.id !== ledgerType);
  if (contentTypes.length === 0)
    throw new UserError('The export has no content types, so there is no site to make of it.');
  const entries = space.data.entries.filter(({ sys }) => sys.contentType.sys.id !== ledgerType);
  return { ...space.data, contentTypes, entries };
}

export type SpaceEntry = Space['entries'][number];

export function entriesOf({ entries }: Space, type: ContentType): SpaceEntry[] {
  return entries.filter(({ sys }) => sys.contentType.sys.id === type.sys.id);
}

export function typeOf({ contentTypes }: Space, entry: SpaceEntry): ContentType | undefined {
  return contentTypes.find(({ sys }) => sys.id === entry.sys.contentType.sys.id);
}

/** An entry's value in the default locale, else in any. */
export function valueOf({ locales }: Space, { fields }: SpaceEntry, field: string): unknown {
  const values = fields[field] ?? {};
  return values[locales.find((locale) => locale.default)?.code ?? ''] ?? Object.values(values)[0];
}

/** The values that a type's entries have for a field, in any locale. */
export function valuesOf(space: Space, type: ContentType, field: string): unknown[] {
  return entriesOf(space, type)
    .flatMap(({ fields }) => Object.values(fields[field] ?? {}))
    .filter((value) => value !== null && value !== '');
}

export function controlOf(
  { editorInterfaces }: Space,
  type: ContentType,
  field: string,
): Space['editorInterfaces'][number]['controls'][number] | undefined {
  const { controls } =
    editorInterfaces.find(({ sys }) => sys.contentType.sys.id === type.sys.id) ?? {};
  return controls?.find(({ fieldId }) => fieldId === field);
}

/** Remembers what was worked out for each type, since an export may have many thousand entries. */
export function perType<Result>(
  work: (space: Space, type: ContentType) => Result,
): (space: Space, type: ContentType) => Result {
  const known = new WeakMap<Space, Map<ContentType, { result: Result }>>();
  return (space, type) => {
    const own = known.get(space) ?? new Map<ContentType, { result: Result }>();
    known.set(space, own);
    const made = own.get(type) ?? { result: work(space, type) };
    own.set(type, made);
    return made.result;
  };
}
