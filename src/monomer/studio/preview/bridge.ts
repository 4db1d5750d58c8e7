import equal from 'fast-deep-equal';
import { z } from 'zod';
import { pageReport, type PageReport, type ReportRequest } from '../../engine/preview/page-report';
import {
  editorSource,
  outlinesMethod,
  pageSource,
  reportMethods,
  revealMethod,
  typingMethods,
  undoMethod,
  type WireNode,
} from '../../engine/preview/protocol';
import type { UndoCommand } from '../../engine/preview/undo-keys';
import { wireKey } from '../../engine/preview/wire';
import { entryRef } from '../data/entities';
import type { Space } from '../data/space';
import type { Store } from '../store/store';
import { treeOf } from '../store/tree';
import type { FieldTag, ShownText, TypedField } from './typed-field';
import { wireNodes } from './wire-nodes';

const fieldTag = z.object({ entryId: z.string(), fieldId: z.string() });

const taggedElement = z.object({
  attributes: fieldTag,
  // A DOMRect, whose values are no own properties.
  coordinates: z.custom<DOMRectReadOnly>((box) => box instanceof Object && 'width' in box),
  isHovered: z.boolean(),
});

const pageMessage = z.discriminatedUnion('method', [
  z.object({
    method: z.literal('SUBSCRIBED'),
    id: z.string(),
    event: z.string(),
    locale: z.string(),
  }),
  z.object({
    method: z.literal(outlinesMethod),
    elements: z.array(taggedElement.optional().catch(undefined)),
  }),
  fieldTag.extend({ method: z.literal('TAGGED_FIELD_CLICKED') }),
  fieldTag.extend({ method: z.literal(typingMethods.ask), text: z.string(), occurrence: z.int() }),
  z.object({ method: z.literal(typingMethods.typed), text: z.string() }),
  z.object({ method: z.literal(typingMethods.end), isByKey: z.boolean() }),
  z.object({ method: z.literal(reportMethods.answer), id: z.string(), report: pageReport }),
  z.object({ method: z.literal(undoMethod), command: z.enum(['undo', 'redo']) }),
]);

export type TaggedElement = z.infer<typeof taggedElement>;

export interface BridgeOptions {
  frame: HTMLIFrameElement;
  rootId: string;
  space: Space;
  store: Store;
  /** The page is connected, and all that it shows is in the store. */
  onReady: () => void;
  onElements: (elements: TaggedElement[]) => void;
  onFieldClick: (tag: FieldTag) => void;
  /** Nothing, if this text cannot be typed in. */
  onTyping: (shown: ShownText) => Promise<TypedField | undefined>;
  /** The keyboard has left the page's texts, and needs a place to go. */
  onTypingLeft: () => void;
  onUndo: (command: UndoCommand) => void;
}

const started = new Set<Bridge>();

/** The editor's end of the live preview protocol, towards one frame. */
export class Bridge {
  private subscription?: { id: string; locale: string };
  private isQueued = false;
  private typed?: TypedField;
  private readonly origin: string;
  /** What the page has, so that a keystroke sends one entry and not hundreds. */
  private readonly sent = new Map<string, WireNode>();
  private readonly versions = new Map<string, number>();

  private readonly awaited = new Map<string, (report: PageReport) => void>();

  constructor(private readonly options: BridgeOptions) {
    this.origin = new URL(options.frame.src).origin;
  }

  /** A preview that is on the screen and connected. */
  static showing(store: Store, rootId: string, locale: string): Bridge | undefined {
    return [...started].find(
      ({ options, subscription }) =>
        options.store === store && options.rootId === rootId && subscription?.locale === locale,
    );
  }

  /** Returns the way to stop. */
  start(): () => void {
    addEventListener('message', this.receive);
    started.add(this);
    const unsubscribe = this.options.store.subscribe(this.queueUpdate);
    return () => {
      removeEventListener('message', this.receive);
      started.delete(this);
      unsubscribe();
    };
  }

  reveal(entryId: string): void {
    this.post(revealMethod, { entryId });
  }

  /** What the page shows now. It never resolves if the page has gone. */
  report(paths: ReportRequest['paths']): Promise<PageReport> {
    const id = Math.random().toString(36);
    this.post(reportMethods.ask, { id, paths });
    return new Promise((resolve) => this.awaited.set(id, resolve));
  }

  /** Puts the caret in the first text of a block. */
  typeIn(entryId: string): void {
    this.post(typingMethods.begin, { entryId });
  }

  private async answer(shown?: ShownText): Promise<void> {
    this.typed = undefined;
    // With no connection, the code for formatted text may not load. The field is still there.
    if (shown) this.typed = await this.options.onTyping(shown).catch(() => undefined);
    if (this.typed) this.options.frame.focus();
    this.post(typingMethods.answer, { grant: this.typed?.grant });
  }

  private readonly receive = ({ origin, source, data }: MessageEvent<unknown>): void => {
    const { frame, onElements, onFieldClick, onTypingLeft, onUndo } = this.options;
    const isOurs = origin === this.origin && source === frame.contentWindow;
    if (!isOurs || !z.object({ source: z.literal(pageSource) }).safeParse(data).success) return;

    const message = pageMessage.safeParse(data).data;
    if (message?.method === 'SUBSCRIBED') {
      if (message.event !== 'edit') return;
      this.subscription = message;
      this.sent.clear();
      this.queueUpdate();
    } else if (message?.method === outlinesMethod) {
      onElements(message.elements.filter((element) => element !== undefined));
    } else if (message?.method === 'TAGGED_FIELD_CLICKED') {
      onFieldClick(message);
    } else if (message?.method === typingMethods.ask) {
      void this.answer(message);
    } else if (message?.method === typingMethods.typed) {
      if (!this.typed?.write(message.text)) void this.answer();
    } else if (message?.method === typingMethods.end) {
      this.typed = undefined;
      if (message.isByKey) onTypingLeft();
    } else if (message?.method === reportMethods.answer) {
      this.awaited.get(message.id)?.(message.report);
      this.awaited.delete(message.id);
    } else if (message?.method === undoMethod) {
      onUndo(message.command);
    }
  };

  /** One edit notifies several times, and needs one message. */
  private readonly queueUpdate = (): void => {
    if (this.isQueued) return;
    this.isQueued = true;
    queueMicrotask(() => {
      this.isQueued = false;
      this.sendUpdate();
    });
  };

  private sendUpdate(): void {
    const { rootId, space, store, onReady } = this.options;
    const tree = treeOf(entryRef(rootId), store, space);
    // Half a tree would make blocks vanish for a moment, and the page jump.
    if (!this.subscription || tree.unloaded.length > 0) return;
    const { id: subscriptionId, locale } = this.subscription;
    const data = wireNodes(tree, { space, store, locale }).filter(
      (node) => !equal(this.sent.get(wireKey(node)), node),
    );
    for (const node of data) this.sent.set(wireKey(node), node);
    if (data.length > 0) this.post('ENTRY_UPDATED', { subscriptionId, data });

    onReady();

    // The root counts as saved at first, for whatever was saved while the page was on its way.
    const known = (id: string): number => this.versions.get(id) ?? (id === rootId ? 0 : Infinity);
    const saved = tree.items.filter(({ id, entity }) => entity.sys.version > known(id));
    for (const { id, entity } of tree.items) this.versions.set(id, entity.sys.version);
    for (const { entity } of saved)
      this.post('ENTRY_SAVED', { entity: { sys: { ...entity.sys, translationBases: undefined } } });
  }

  private post(method: string, message: object): void {
    if (!this.subscription) return;
    this.options.frame.contentWindow?.postMessage(
      { ...message, source: editorSource, method },
      this.origin,
    );
  }
}
