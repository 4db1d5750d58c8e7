import { contentTypeSchema } from '../../contracts/content-type';
import type { Management } from '../management';
import { allEntries, everyPage, stateOf, type StoredEntry } from '../stored-entries';
import { predicted, type EntryWrite } from './entry-writes';
import type { MigrationTarget, PlannedRequest } from './plan';
import { EmptySpace } from './replay';

/**
 * An environment as it will be after the steps planned so far. It reads the real one and writes
 * only to memory, so a migration can be planned before those ahead of it have run.
 */
export class Rehearsal implements MigrationTarget {
  readonly spaceId: string;
  readonly environmentId: string;
  readonly entries = new Map<string, StoredEntry>();
  private readonly loaded = new Set<string>();
  private readonly storedTypes: ReadonlySet<string>;

  private constructor(
    private readonly management: Management,
    private readonly real: MigrationTarget,
    readonly model: EmptySpace,
    /** False answers questions about the model from the real one, whose versions a run needs. */
    private readonly isAhead: boolean,
  ) {
    ({ spaceId: this.spaceId, environmentId: this.environmentId } = real);
    this.storedTypes = new Set(model.contentTypes.keys());
  }

  static async open(
    management: Management,
    real: MigrationTarget,
    localeCodes: readonly string[],
    isAhead: boolean,
  ): Promise<Rehearsal> {
    const model = new EmptySpace(localeCodes);
    for (const type of await everyPage((paging) => management.contentType.getMany(paging))) {
      model.contentTypes.set(type.sys.id, contentTypeSchema.parse(type));
    }
    const editors = isAhead ? (await management.editorInterface.getMany({})).items : [];
    for (const editor of editors)
      await model.send({
        method: 'PUT',
        url: `/content_types/${editor.sys.contentType.sys.id}/editor_interface`,
        data: editor,
      });
    return new Rehearsal(management, real, model, isAhead);
  }

  send = async (request: PlannedRequest): Promise<unknown> => {
    const { pathname, searchParams } = new URL(request.url, 'http://rehearsal.invalid');
    const isRead = request.method.toUpperCase() === 'GET';
    const named =
      searchParams.get('sys.contentType.sys.id[in]') ?? searchParams.get('sys.contentType.sys.id');
    if (
      isRead &&
      pathname === '/entries' &&
      (named || searchParams.has('sys.archivedAt[exists]'))
    ) {
      const all = await this.entriesOf(named?.split(',') ?? [...this.model.contentTypes.keys()]);
      const items = all.filter(
        (entry) => !searchParams.has('sys.archivedAt[exists]') || stateOf(entry) !== 'archived',
      );
      return { items: structuredClone(items), total: items.length };
    }
    const isOurs = this.isAhead && (!isRead || /^\/(content_types|locales)/.test(pathname));
    return isOurs ? this.model.send(request) : this.real.send(request);
  };

  async entriesOf(types: readonly string[]): Promise<StoredEntry[]> {
    for (const type of types.filter(
      (each) => this.storedTypes.has(each) && !this.loaded.has(each),
    )) {
      this.loaded.add(type);
      for (const entry of await allEntries(this.management, { content_type: type }))
        this.entries.set(entry.sys.id, entry);
    }
    return [...this.entries.values()].filter(({ sys }) => types.includes(sys.contentType.sys.id));
  }

  write(write: EntryWrite): void {
    if (write.removes) this.entries.delete(write.id);
    else this.entries.set(write.id, predicted(this.entries.get(write.id), write));
  }

  /** The CMS moves a renamed field's values, and drops a removed one's. */
  async moveValues(type: string, from: string, to?: string): Promise<void> {
    for (const { fields } of await this.entriesOf([type])) {
      if (to) fields[to] = fields[from];
      Reflect.deleteProperty(fields, from);
    }
  }
}
