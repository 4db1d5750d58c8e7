import { z } from 'zod';
import { contentTypeSchema, type ContentType } from '../../shared/content-type';
import type { MigrationFile } from './migration-files';
import { planMigration, type MigrationTarget, type PlannedRequest } from './plan';

const editorInterfaceSchema = z.looseObject({
  controls: z.array(z.looseObject({ fieldId: z.string() })).default([]),
});

type EditorInterface = z.infer<typeof editorInterfaceSchema>;

export interface ReplayedModel {
  contentTypes: ContentType[];
  editorInterfaces: Record<string, EditorInterface>;
}

/** The content model that a list of migrations leaves, worked out with no server. */
export async function replayMigrations(
  migrations: readonly MigrationFile[],
  localeCodes: readonly string[],
): Promise<ReplayedModel> {
  const space = new EmptySpace(localeCodes);
  for (const migration of migrations) {
    const batches = await planMigration(migration, space);
    for (const request of batches.flatMap(({ requests }) => requests)) await space.send(request);
  }
  return {
    contentTypes: [...space.contentTypes.values()],
    editorInterfaces: Object.fromEntries(space.editorInterfaces),
  };
}

/** An environment with a model but no content, which answers what the planner asks. */
export class EmptySpace implements MigrationTarget {
  readonly spaceId = 'replay';
  readonly environmentId = 'master';
  readonly contentTypes = new Map<string, ContentType>();
  readonly editorInterfaces = new Map<string, EditorInterface>();

  constructor(private readonly localeCodes: readonly string[]) {}

  send = (request: PlannedRequest): Promise<unknown> => {
    const url = new URL(request.url, 'http://replay.invalid');
    const [, collection = '', id = '', part] = url.pathname.split('/');
    if (request.method !== 'GET') {
      if (collection === 'content_types') this.write(id, part, request);
      return Promise.resolve({});
    }
    if (part === 'editor_interface') {
      const stored = this.editorInterfaces.get(id) ?? { controls: [] };
      return Promise.resolve({ ...structuredClone(stored), sys: { version: 1 } });
    }
    const items = this.list(collection, url.searchParams);
    return Promise.resolve({ items, total: items.length });
  };

  private list(collection: string, query: URLSearchParams): unknown[] {
    if (collection === 'locales') return this.localeCodes.map((code) => ({ code }));
    if (collection !== 'content_types') return [];
    const wanted = query.get('sys.id[in]')?.split(',');
    return [...this.contentTypes.values()]
      .filter((type) => wanted?.includes(type.sys.id) ?? true)
      .map((type) => ({ ...structuredClone(type), sys: { ...type.sys, version: 1 } }));
  }

  private write(id: string, part: string | undefined, { method, data }: PlannedRequest): void {
    if (part === 'editor_interface') {
      this.editorInterfaces.set(id, editorInterfaceSchema.parse(data));
    } else if (part === undefined && method === 'DELETE') {
      this.contentTypes.delete(id);
      this.editorInterfaces.delete(id);
    } else if (part === undefined) {
      const type = contentTypeSchema.parse({ ...z.looseObject({}).parse(data), sys: { id } });
      const fields = type.fields
        .filter((field) => !field.deleted)
        .map(({ newId, ...field }) =>
          typeof newId === 'string' ? { ...field, id: newId } : field,
        );
      this.contentTypes.set(id, { ...type, fields });
    }
  }
}
