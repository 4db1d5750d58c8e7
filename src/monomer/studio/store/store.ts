import equal from 'fast-deep-equal';
import { mergeValue } from '../../shared/values/merge';
import { ApiError, type Api } from '../data/api';
import {
  collectionOf,
  keyOf,
  pathOf,
  refOf,
  type Entity,
  type FieldAddress,
  type Fields,
  type Kind,
  type Page,
  type Ref,
} from '../data/entities';
import { tagIdsOf, withTagIds } from '../data/tags';
import { idGroups } from './by-ids';
import { Draft, saveStates, type DraftHost, type Item, type SaveState } from './draft';
import { sameSlot } from './edits';
import { History, reversed, type Change } from './history';
import type { SetAside } from './set-aside';
import type { UnsavedWork, Work } from './unsaved-work';

export type Action = 'publish' | 'unpublish' | 'archive' | 'unarchive';

interface StoreOptions {
  api: Api;
  unsaved: UnsavedWork;
  saveDelay?: number;
  retryDelay?: number;
}

/** The entries and assets that are open in the Studio. Every edit goes through it. */
export class Store {
  /** Grows with every change. */
  revision = 0;
  readonly history = new History();
  private readonly drafts = new Map<string, Draft>();
  private readonly missing = new Set<string>();
  private readonly loads = new Map<string, Promise<void>>();
  private readonly listeners = new Set<() => void>();
  private readonly host: DraftHost;
  private readonly restored: Map<string, Work>;
  private readonly aside: SetAside;

  constructor({ api, unsaved, saveDelay = 600, retryDelay = 3000 }: StoreOptions) {
    this.restored = new Map(unsaved.takeOver().map((work) => [keyOf(work), work]));
    this.aside = unsaved.setAside;
    const changed: DraftHost['changed'] = (item, edits) => {
      if (edits) unsaved.keep(item, edits);
      this.notify();
    };
    this.host = { api, saveDelay, retryDelay, changed };
  }

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  get(ref: Ref): Item | undefined {
    return this.drafts.get(keyOf(ref))?.item;
  }

  /** It was asked for, and does not exist. */
  isMissing(ref: Ref): boolean {
    return this.missing.has(keyOf(ref));
  }

  /** The items with work that the server does not have yet. */
  unsaved(): Item[] {
    return [...this.drafts.values()]
      .map(({ item }) => item)
      .filter((item) => item.saveState !== 'saved');
  }

  /** The state of the item that most needs attention. */
  saveState(): SaveState {
    const states = this.unsaved().map((item) => item.saveState);
    return saveStates.findLast((state) => states.includes(state)) ?? 'saved';
  }

  /** Fetches those that are not here yet; with `refresh`, all of them. */
  async load(refs: readonly Ref[], { refresh = false } = {}): Promise<void> {
    const isWanted = (ref: Ref): boolean =>
      !this.loads.has(keyOf(ref)) && (refresh || !(this.get(ref) ?? this.isMissing(ref)));
    for (const kind of ['Entry', 'Asset'] as const) {
      const ids = refs.filter((ref) => ref.kind === kind && isWanted(ref)).map(({ id }) => id);
      for (const group of idGroups(ids)) this.startLoad(kind, group);
    }
    await Promise.all(refs.flatMap((ref) => this.loads.get(keyOf(ref)) ?? []));
  }

  /** Opens the work that an earlier visit left unsaved, which saves it. */
  resumeUnsaved(): Promise<void> {
    return this.load([...this.restored.values()]);
  }

  /** Takes in an entity that a list or an upload returned. */
  adopt(entity: Entity): Item {
    const key = keyOf(refOf(entity));
    const known = this.drafts.get(key);
    const edits = this.restored.get(key)?.edits;
    const draft = known ?? new Draft(entity, edits ?? [], this.host);
    this.drafts.set(key, draft);
    this.missing.delete(key);
    this.restored.delete(key);
    if (known) known.adopt(entity);
    else this.host.changed(draft.item, edits && draft.item.saveState === 'saved' ? [] : undefined);
    return draft.item;
  }

  async create(contentTypeId: string, fields: Fields = {}, isPart?: boolean): Promise<Item> {
    const request = { method: 'POST', contentTypeId, body: { fields }, isPart } as const;
    return this.adopt(await this.host.api<Entity>('/entries', request));
  }

  /** Sets one value; undefined empties it. Typing is undone in runs, not by the letter. */
  set(address: FieldAddress, value: unknown, { isTyping = false } = {}): void {
    this.record([{ address, value }], isTyping);
  }

  /** For typing that began at `base`, where a colleague has since written too. The editor chooses. */
  contest(address: FieldAddress, base: unknown, value: unknown): void {
    this.draftOf(address).setOver(address, base, value);
  }

  /** Sets several values, as one step to undo, which it gives. */
  setMany(values: readonly { address: FieldAddress; value: unknown }[]): Change[] {
    return this.record(values, false);
  }

  /** Undoes one step, whatever came after it. False as for `undo`. */
  takeBack(step: readonly Change[]): boolean {
    return this.retrace(reversed(step));
  }

  /** Lets undo take back a change that a request made, such as an upload. */
  remember(change: Change): void {
    this.history.record([change], false);
    this.notify();
  }

  /** False if someone else has since changed the same thing, which then stays as it is. */
  undo(): boolean {
    return this.retrace(this.history.undo());
  }

  redo(): boolean {
    return this.retrace(this.history.redo());
  }

  /** The other side is set aside, and undo brings it back too. */
  resolve({ kind, id, field, locale }: FieldAddress, keep: 'mine' | 'theirs'): void {
    const address = { kind, id, field, locale };
    const draft = this.draftOf(address);
    const conflict = draft.item.conflicts.find((each) => sameSlot(each, address));
    if (!conflict) return;
    const [before, after] = [conflict[keep === 'mine' ? 'theirs' : 'mine'], conflict[keep]];
    this.history.record([{ ...address, before, after }], false);
    this.aside.put(address, before);
    draft.resolve(address, after);
  }

  /** The side of this field's last conflict that was not chosen. */
  setAside(address: FieldAddress): unknown {
    return this.aside.get(address);
  }

  dismissSetAside(address: FieldAddress): void {
    this.aside.put(address, undefined);
    this.notify();
  }

  discard(ref: Ref): void {
    if (this.get(ref)?.saveState === 'deleted') this.forget(ref);
    else this.draftOf(ref).discard();
  }

  /** Tries every unsaved item now, as after signing in again. */
  async saveAll(): Promise<void> {
    await Promise.all(this.unsaved().map((item) => this.draftOf(item).save()));
  }

  /** Saves first, and throws an `ApiError` if that or the action fails. */
  async perform(ref: Ref, action: Action): Promise<void> {
    const path = `${pathOf(ref)}/${action.endsWith('publish') ? 'published' : 'archived'}`;
    const method = action.startsWith('un') ? 'DELETE' : 'PUT';
    // What is archived cannot be saved, so here the save comes second.
    if (action === 'unarchive') {
      this.adopt(await this.host.api<Entity>(path, { method }));
      return this.draftOf(ref).save();
    }
    return this.draftOf(ref).act(({ sys }) =>
      this.host.api(path, { method, version: sys.version }),
    );
  }

  /** Takes one language from visitors, and sends none of the draft. */
  withdrawLocale(ref: Ref, locale: string): Promise<void> {
    const body = { remove: { fields: { '*': [locale] } } };
    return this.draftOf(ref).act(({ sys }) =>
      this.host.api(`${pathOf(ref)}/published`, { method: 'PUT', body, version: sys.version }),
    );
  }

  /** Changes its tags, over whatever a colleague has saved meanwhile. */
  async retag(
    ref: Ref,
    change: (ids: string[]) => string[],
  ): Promise<Record<'before' | 'after', Entity>> {
    const draft = this.draftOf(ref);
    const { entity } = draft.item;
    const outcome = { before: entity, after: entity };
    const attempt = (): Promise<void> =>
      draft.act(async (before) => {
        const body = {
          fields: before.fields,
          metadata: withTagIds(before.metadata, change(tagIdsOf(before))),
        };
        const after = await this.host.api<Entity>(pathOf(ref), {
          method: 'PUT',
          body,
          version: before.sys.version,
        });
        Object.assign(outcome, { before, after });
        return after;
      });
    await attempt().catch((error: unknown) => {
      if (!(error instanceof ApiError && error.status === 409)) throw error;
      return attempt();
    });
    return outcome;
  }

  /** For an item that was taken out of a release, and so has a lower version. */
  reload(ref: Ref): Promise<void> {
    return this.draftOf(ref).reload();
  }

  /** With `version`, it is refused if someone has changed it since. */
  async delete(ref: Ref, version?: number): Promise<void> {
    await this.host.api(pathOf(ref), { method: 'DELETE', version });
    this.forget(ref);
  }

  /** Brings back what someone deleted while it was being edited here. */
  restore(ref: Ref): Promise<void> {
    return this.draftOf(ref).restore();
  }

  private forget(ref: Ref): void {
    this.drafts.get(keyOf(ref))?.discard();
    this.drafts.delete(keyOf(ref));
    this.missing.add(keyOf(ref));
    this.notify();
  }

  /** It was deleted elsewhere. Unsaved typing stays on screen, also that of an earlier visit. */
  private noteDeleted(key: string): void {
    const draft = this.drafts.get(key);
    const { entity, edits = [] } = this.restored.get(key) ?? {};
    this.restored.delete(key);
    if (draft && draft.item.saveState !== 'saved') draft.markDeleted();
    else if (entity) this.drafts.set(key, new Draft(entity, edits, this.host, true));
    else {
      this.drafts.delete(key);
      this.missing.add(key);
    }
  }

  private startLoad(kind: Kind, ids: string[]): void {
    const keys = ids.map((id) => keyOf({ kind, id }));
    const query = { 'sys.id[in]': ids.join(), limit: ids.length };
    const load = this.host
      .api<Page<Entity>>(collectionOf(kind), { query })
      .then(({ items }) => {
        const found = items.map((entity) => keyOf(refOf(entity)));
        for (const key of keys.filter((each) => !found.includes(each))) this.noteDeleted(key);
        for (const entity of items) this.adopt(entity);
        this.notify();
      })
      .finally(() => keys.forEach((key) => this.loads.delete(key)));
    for (const key of keys) this.loads.set(key, load);
  }

  private record(
    values: readonly { address: FieldAddress; value: unknown }[],
    isTyping: boolean,
  ): Change[] {
    const step = values.flatMap(({ address: { kind, id, field, locale }, value }) => {
      const before = this.draftOf({ kind, id }).item.fields[field]?.[locale];
      return equal(before, value) ? [] : { kind, id, field, locale, before, after: value };
    });
    if (step.length === 0) return step;
    this.history.record(step, isTyping);
    this.apply(step);
    return step;
  }

  /** Makes the changes over what the values are now, which may hold a colleague's work. */
  private retrace(changes: readonly Change[]): boolean {
    const possible = changes.flatMap((change) => {
      const item = this.get(change);
      const now = item?.fields[change.field]?.[change.locale];
      const merged = mergeValue(change.before, change.after, item ? now : change.before);
      return merged ? { ...change, after: merged.value } : [];
    });
    const isWhole = possible.length === changes.length;
    this.apply(isWhole ? possible : []);
    return isWhole;
  }

  private apply(changes: readonly Change[]): void {
    for (const change of changes) {
      this.drafts.get(keyOf(change))?.set(change.field, change.locale, change.after);
    }
    this.notify();
  }

  private draftOf(ref: Ref): Draft {
    const draft = this.drafts.get(keyOf(ref));
    if (!draft) throw new Error(`${keyOf(ref)} is not loaded.`);
    return draft;
  }

  private notify(): void {
    this.revision++;
    for (const listener of this.listeners) listener();
  }
}
