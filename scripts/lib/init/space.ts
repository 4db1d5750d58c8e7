// What a new project needs to know of an export.
import { z } from 'zod';
import { parseExport } from '../../../src/monomer/backend/content/transfer/export-file';
import { contentTypeSchema, type ContentType } from '../../../src/monomer/shared/content-type';
import { ledgerType } from '../../../src/monomer/shared/ledger-type';
import { UserError } from '../../../src/monomer/shared/user-error';

const typeLink = z.object({ sys: z.object({ id: z.string() }) });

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
  entries: z
    .array(
      z.object({
        sys: z.object({ id: z.string(), contentType: typeLink }),
        fields: z.record(z.string(), z.record(z.string(), z.unknown())).default({}),
      }),
    )
    .default([]),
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
  const { problems } = parseExport(json);
  const space = exported.safeParse(json);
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

/** The values that a type's entries have for a field, in any locale. */
export function valuesOf({ entries }: Space, type: ContentType, field: string): unknown[] {
  return entries
    .filter(({ sys }) => sys.contentType.sys.id === type.sys.id)
    .flatMap(({ fields }) => Object.values(fields[field] ?? {}));
}

export function widgetOf(
  { editorInterfaces }: Space,
  type: ContentType,
  field: string,
): string | undefined {
  const { controls } =
    editorInterfaces.find(({ sys }) => sys.contentType.sys.id === type.sys.id) ?? {};
  return controls?.find(({ fieldId }) => fieldId === field)?.widgetId;
}
