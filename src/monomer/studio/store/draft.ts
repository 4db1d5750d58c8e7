import equal from 'fast-deep-equal';
import { ApiError, type Api } from '../data/api';
import {
  contentTypeIdOf,
  pathOf,
  refOf,
  type Entity,
  type Fields,
  type Ref,
} from '../data/entities';
import { findTrashed, restoreTrashed } from '../data/trash';
import {
  addEdit,
  conflictsOf,
  rebase,
  sameSlot,
  storedValue,
  withEdits,
  type Conflict,
  type Edit,
} from './edits';

/** From the least to the most in need of the editor's attention. */
export const saveStates = [
  'saved',
  'saving',
  'offline',
  'refused',
  'conflict',
  'deleted',
  'signedOut',
] as const;
export type SaveState = (typeof saveStates)[number];

/** An entry or asset as the editor sees it. A change gives a new object. */
export interface Item extends Ref {
  /** As the server last gave it. */
  entity: Entity;
  /** With the unsaved edits made. */
  fields: Fields;
  saveState: SaveState;
  conflicts: readonly Conflict[];
  /** Why the last save failed. */
  error?: ApiError;
}

export interface DraftHost {
  api: Api;
  saveDelay: number;
  retryDelay: number;
  changed: (item: Item, edits: readonly Edit[] | undefined) => void;
}

/** How many unanswered saves of a field the browser remembers across a reload. */
const keptSaves = 3;

function stateAfter(error: ApiError | undefined): SaveState {
  if (!error) return 'saving';
  if (error.status === 401) return 'signedOut';
  return error.isPassing ? 'offline' : 'refused';
}

/** Saves one entry or asset as it is edited, and never drops an edit that the server lacks. */
export class Draft {
  item: Item;
  /** Sent since the last save that is known to have arrived. */
  private sent: Edit[] = [];
  private error?: ApiError;
  private timer?: ReturnType<typeof setTimeout>;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private entity: Entity,
    private edits: readonly Edit[],
    private readonly host: DraftHost,
    /** Someone deleted it, and `entity` is the last that was seen of it. */
    private isDeleted = false,
  ) {
    const sent = edits.flatMap((edit) =>
      (edit.sent ?? []).map((value) => ({ ...edit, value: value ?? undefined })),
    );
    this.edits = rebase(entity, edits, sent);
    this.item = this.snapshot();
    if (edits.length > 0) this.saveAfter(0);
  }

  set(field: string, locale: string, value: unknown): void {
    this.change(addEdit(this.entity, this.edits, { field, locale }, value));
  }

  /** Sets a value that was made from an older one, which is a conflict unless that is stored. */
  setOver({ field, locale }: Pick<Edit, 'field' | 'locale'>, base: unknown, value: unknown): void {
    const edit = { field, locale, value, base };
    this.change([...this.edits.filter((each) => !sameSlot(each, edit)), edit]);
  }

  /** Ends a conflict with this value. */
  resolve(slot: Pick<Conflict, 'field' | 'locale'>, value: unknown): void {
    const base = storedValue(this.entity, slot);
    this.change(
      this.edits.flatMap((edit) => {
        if (!sameSlot(edit, slot)) return edit;
        return equal(value, base) ? [] : { ...edit, value, base };
      }),
    );
  }

  /** Takes in what the server holds, unless it is older than what is known. */
  adopt(entity: Entity): void {
    if (this.isDeleted || entity.sys.version > this.entity.sys.version) this.replace(entity);
  }

  markDeleted(): void {
    this.isDeleted = true;
    this.announce(false);
  }

  /** Brings it back under its id, from the trash if it is there, with the unsaved edits, so that what linked to it does again. */
  restore(): Promise<void> {
    return this.inTurn(async () => {
      await this.refresh();
      const [trashed] = this.isDeleted ? await findTrashed(this.host.api, [this.item]) : [];
      if (trashed) {
        await restoreTrashed(this.host.api, trashed);
        await this.refresh();
      }
      if (this.isDeleted) {
        const { entity, item } = this;
        // An asset's file was deleted with it.
        const { file, ...texts } = item.fields;
        const fields = item.kind === 'Asset' ? texts : item.fields;
        const body = { fields, metadata: entity.metadata };
        const request = { method: 'PUT', body, contentTypeId: contentTypeIdOf(entity) } as const;
        this.sent.push(...this.edits);
        this.replace(await this.host.api<Entity>(pathOf(item), request));
      }
      await this.saveEdits();
    });
  }

  /** Saves now. Afterwards, `item.saveState` says how that went. */
  save(): Promise<void> {
    return this.inTurn(() => this.saveEdits());
  }

  /** Saves, then makes a request that gives a new version, such as a publish. */
  act(request: (entity: Entity) => Promise<Entity | undefined>): Promise<void> {
    return this.inTurn(async () => {
      await this.saveEdits();
      if (this.item.saveState !== 'saved') throw this.error ?? new ApiError(409);
      try {
        const entity = await request(this.entity);
        if (entity) this.adopt(entity);
      } catch (error) {
        if (error instanceof ApiError && error.status === 409) await this.refresh();
        throw error;
      }
    });
  }

  /** Takes in what the server holds, also a lower version. */
  reload(): Promise<void> {
    return this.inTurn(() => this.refresh());
  }

  /** Gives up the unsaved edits. */
  discard(): void {
    this.error = undefined;
    this.change([]);
  }

  private replace(entity: Entity): void {
    this.entity = entity;
    this.isDeleted = false;
    const hadEdits = this.edits.length > 0;
    this.edits = rebase(entity, this.edits, this.sent);
    this.sent = [];
    this.announce(hadEdits);
  }

  private get canSend(): boolean {
    const { entity, edits, isDeleted } = this;
    return !isDeleted && edits.length > 0 && conflictsOf(entity, edits).length === 0;
  }

  private async saveEdits(): Promise<void> {
    clearTimeout(this.timer);
    const hadEdits = this.edits.length > 0;
    try {
      while (this.canSend) await this.send();
      this.error = undefined;
    } catch (error) {
      this.error = error instanceof ApiError ? error : new ApiError(0);
      if (this.error.isPassing) this.saveAfter(this.host.retryDelay);
    }
    this.announce(hadEdits);
  }

  private async send(): Promise<void> {
    const { entity, edits } = this;
    const body = { fields: withEdits(entity, edits), metadata: entity.metadata };
    this.sent.push(...edits.filter((edit) => !this.sent.includes(edit)));
    try {
      const request = { method: 'PUT', body, version: entity.sys.version } as const;
      const saved = await this.host.api<Entity>(pathOf(this.item), request);
      // The server may store a value in another form, so what was sent counts as saved.
      this.edits = this.edits
        .filter((edit) => !edits.includes(edit))
        .map((edit) =>
          edits.some((each) => sameSlot(each, edit))
            ? { ...edit, base: storedValue(saved, edit) }
            : edit,
        );
      this.adopt(saved);
    } catch (error) {
      // A save of what was deleted is refused as a creation, with any of these.
      if (!(error instanceof ApiError && [400, 403, 404, 409].includes(error.status))) throw error;
      await this.refresh();
      if (this.entity === entity && !this.isDeleted) throw error;
    }
  }

  private async refresh(): Promise<void> {
    const entity = await this.host.api<Entity>(pathOf(this.item)).catch((error: unknown) => {
      if (!(error instanceof ApiError && error.status === 404)) throw error;
    });
    if (!entity) return this.markDeleted();
    // An item that was taken out of a release goes back to a lower version.
    if (this.isDeleted || entity.sys.version !== this.entity.sys.version) this.replace(entity);
  }

  private change(edits: readonly Edit[]): void {
    this.edits = edits;
    this.announce(true);
    this.saveAfter(this.host.saveDelay);
  }

  private saveAfter(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.save(), milliseconds);
  }

  private inTurn(task: () => Promise<void>): Promise<void> {
    const turn = this.queue.then(task);
    this.queue = turn.catch(() => undefined);
    return turn;
  }

  private announce(haveEditsChanged: boolean): void {
    this.item = this.snapshot();
    const withSent = (edit: Edit): Edit => {
      const sent = this.sent.filter((each) => sameSlot(each, edit)).slice(-keptSaves);
      return { ...edit, sent: sent.map(({ value }) => value) };
    };
    this.host.changed(this.item, haveEditsChanged ? this.edits.map(withSent) : undefined);
  }

  private snapshot(): Item {
    const { entity, edits } = this;
    const conflicts = conflictsOf(entity, edits);
    const error = edits.length > 0 ? this.error : undefined;
    const unsaved = conflicts.length > 0 ? 'conflict' : stateAfter(error);
    const saveState = edits.length === 0 ? 'saved' : this.isDeleted ? 'deleted' : unsaved;
    return {
      ...refOf(entity),
      entity,
      fields: withEdits(entity, edits),
      saveState,
      conflicts,
      error,
    };
  }
}
