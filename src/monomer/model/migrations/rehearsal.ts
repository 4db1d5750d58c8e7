import type { Management } from '../../engine/management';
import { allEntries, everyPage, stateOf, type StoredEntry } from '../../engine/stored-entries';
import { contentTypeSchema, type ContentType } from '../../shared/content-type';
import type { Linked } from '../../shared/values/target-rules';
import { predicted, publishes, type EntryWrite } from './entry-writes';
import { readHeldEntries, type HeldEntry } from './held-entries';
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
  /** What is live of the entries that have unpublished edits. */
  private readonly behind = new Map<string, StoredEntry>();
  private storedAssets?: Promise<Map<string, Linked>>;
  private heldEntries?: Promise<HeldEntry[]>;
  private readonly loaded = new Set<string>();
  private readonly storedTypes: ReadonlySet<string>;

  private constructor(
    private readonly management: Management,
    private readonly real: MigrationTarget,
    readonly model: EmptySpace,
    /** The default is the first. */
    readonly locales: readonly { code: string; optional: boolean }[],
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
    const { items: stored } = await management.locale.getMany({});
    const locales = [...new Set([...localeCodes, ...stored.map(({ code }) => code)])].map(
      (code) => ({
        code,
        optional: stored.find((locale) => locale.code === code)?.optional ?? true,
      }),
    );
    return new Rehearsal(management, real, model, locales, isAhead);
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
      // Of several that derive one entry the first gives its values, which must then be live ones.
      const rank = (entry: StoredEntry): number => Number(stateOf(entry) !== 'published');
      items.sort((one, other) => rank(one) - rank(other));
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
      const filter = { content_type: type };
      const drafts = await allEntries(this.management, filter);
      for (const entry of drafts) this.entries.set(entry.sys.id, entry);
      if (!drafts.some((entry) => stateOf(entry) === 'changed')) continue;
      const live = await everyPage<StoredEntry>(({ query }) =>
        this.management.entry.getPublished({ query: { ...filter, ...query } }),
      );
      for (const entry of live) this.behind.set(entry.sys.id, entry);
    }
    return [...this.entries.values()].filter(({ sys }) => types.includes(sys.contentType.sys.id));
  }

  async loadAll(): Promise<void> {
    await this.entriesOf([...this.model.contentTypes.keys()]);
  }

  assets(): Promise<Map<string, Linked>> {
    return (this.storedAssets ??= everyPage((paging) => this.management.asset.getMany(paging)).then(
      (assets) => new Map(assets.map((asset) => [asset.sys.id, asset])),
    ));
  }

  held(): Promise<HeldEntry[]> {
    return (this.heldEntries ??= readHeldEntries(this.management));
  }

  typeOf({ sys }: StoredEntry): ContentType | undefined {
    return this.model.contentTypes.get(sys.contentType.sys.id);
  }

  /** What visitors get of an entry. */
  liveOf(id: string): StoredEntry | undefined {
    const entry = this.entries.get(id);
    if (!entry?.sys.publishedVersion) return undefined;
    return stateOf(entry) === 'published' ? entry : this.behind.get(id);
  }

  liveEntries(): StoredEntry[] {
    return [...this.entries.keys()].flatMap((id) => this.liveOf(id) ?? []);
  }

  write(write: EntryWrite): void {
    const live = this.liveOf(write.id);
    if (live && !publishes(write))
      this.behind.set(write.id, { ...live, fields: { ...live.fields } });
    if (write.removes) this.entries.delete(write.id);
    else this.entries.set(write.id, predicted(this.entries.get(write.id), write));
  }

  /** The CMS moves a renamed field's values, and drops a removed one's. */
  async moveValues(type: string, from: string, to?: string): Promise<void> {
    const drafts = await this.entriesOf([type]);
    for (const { fields } of [
      ...drafts,
      ...drafts.flatMap(({ sys }) => this.behind.get(sys.id) ?? []),
    ]) {
      if (to) fields[to] = fields[from];
      Reflect.deleteProperty(fields, from);
    }
    for (const { changed } of (await this.held()).filter((each) => each.type === type)) {
      const links = changed.get(from);
      if (to && links) changed.set(to, links);
      changed.delete(from);
    }
  }
}
