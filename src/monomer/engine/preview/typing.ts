// The page's end of typing in place. It runs in the browser, and the Studio says what may be typed.
import { fieldValue } from '../content/types';
import { conventionalFields } from '../site-config';
import { editableCopy, passagesOf, textIn, type Passage } from './editable-copy';
import { isFindKey } from './find-key';
import { pageSource, typingMethods, undoMethod, type TypingGrant } from './protocol';
import { fieldAt, tagged } from './tagged-fields';
import { undoCommandOf } from './undo-keys';

const blockTag = `[data-contentful-field-id="${conventionalFields.variant}"]`;

function passagesIn(block: Element | null): Passage[] {
  return [...(block?.querySelectorAll<HTMLElement>(`${tagged}:not(${blockTag})`) ?? [])]
    .filter((field) => field.offsetParent !== null && !field.closest('[inert]'))
    .flatMap((field) => passagesOf(field, tagged));
}

function passageAt(event: MouseEvent): Passage | undefined {
  const field = fieldAt(event);
  if (!field || field.matches(blockTag)) return undefined;
  const passages = passagesOf(field, tagged);
  const isUnder = ({ element }: Passage): boolean => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const { clientX: x, clientY: y } = event;
    return x >= left && x <= right && y >= top && y <= bottom;
  };
  return passages.findLast(isUnder) ?? passages[0];
}

function placeCaret(input: HTMLElement, at?: MouseEvent): void {
  input.focus({ preventScroll: at !== undefined });
  const caret = at && document.caretPositionFromPoint?.(at.clientX, at.clientY);
  if (caret && input.contains(caret.offsetNode))
    return getSelection()?.collapse(caret.offsetNode, caret.offset);
  getSelection()?.selectAllChildren(input);
  getSelection()?.collapseToEnd();
}

function grantOf(value: unknown): TypingGrant | undefined {
  if (!(value instanceof Object)) return undefined;
  const part = (name: keyof TypingGrant): string => String(fieldValue(value, name));
  return { text: part('text'), enter: part('enter'), label: part('label') };
}

export class Typing {
  /** The first has been asked for. The others are tried in turn, if it is refused. */
  private wanted: Passage[] = [];
  private pointer?: MouseEvent;
  private session?: { input: HTMLElement; enter: string; stop: AbortController };

  constructor(
    private readonly editorOrigin: string,
    signal: AbortSignal,
  ) {
    const options = { capture: true, signal };
    addEventListener('dblclick', this.onDoubleClick, options);
    addEventListener('keydown', this.onKey, options);
    signal.addEventListener('abort', () => this.end());
  }

  /** Takes a message that is known to be the editor's. */
  receive(message: object): void {
    const method = fieldValue(message, 'method');
    if (method === typingMethods.begin) {
      const id = CSS.escape(String(fieldValue(message, 'entryId')));
      this.ask(passagesIn(document.querySelector(`${blockTag}[data-contentful-entry-id="${id}"]`)));
    } else if (method === typingMethods.answer) {
      const grant = grantOf(fieldValue(message, 'grant'));
      const [passage, ...others] = this.wanted;
      this.wanted = [];
      if (!passage) this.end();
      else if (grant) this.begin(passage, grant);
      else this.ask(others, this.pointer);
    }
  }

  private readonly onDoubleClick = (event: MouseEvent): void => {
    if (event.target instanceof Node && this.session?.input.contains(event.target)) return;
    this.end();
    const passage = passageAt(event);
    if (passage) this.ask([passage], event);
  };

  private readonly onKey = (event: KeyboardEvent): void => {
    const command = undoCommandOf(event);
    if (command) {
      event.preventDefault();
      this.end({ isByKey: this.session !== undefined });
      return this.post(undoMethod, { command });
    }
    if (!this.session || event.isComposing) return;
    // Ended by the loss of the focus instead, it would keep the search from getting that.
    if (isFindKey(event)) return this.end();
    // A carousel around the text would take the arrow keys.
    event.stopPropagation();
    const { input, enter } = this.session;
    const { key, shiftKey } = event;
    const isSwallowed = key === ' ' && input.closest('button, summary');
    if (!isSwallowed && !['Escape', 'Enter', 'Tab'].includes(key)) return;
    event.preventDefault();
    if (key === 'Tab') this.step(shiftKey);
    else if (isSwallowed) document.execCommand('insertText', false, key);
    else if (key === 'Escape' || !enter) this.end({ isByKey: true });
    else {
      const lines = shiftKey ? 1 : enter.length;
      for (let line = 0; line < lines; line++) document.execCommand('insertLineBreak');
    }
  };

  /** Goes on to the block's next text, or back. */
  private step(isBack: boolean): void {
    if (!this.session) return;
    const { input } = this.session;
    const block = input.closest(blockTag);
    const index = passagesIn(block).findIndex(({ element }) => element.contains(input));
    this.end();
    const all = passagesIn(block);
    this.ask(isBack ? all.slice(0, Math.max(index, 0)).reverse() : all.slice(index + 1));
  }

  private ask(passages: Passage[], pointer?: MouseEvent): void {
    const [first] = passages;
    [this.wanted, this.pointer] = [passages, pointer];
    if (!first) return this.post(typingMethods.end, { isByKey: pointer === undefined });
    const { contentfulEntryId: entryId, contentfulFieldId: fieldId } = first.field.dataset;
    const text = textIn(first.element);
    const occurrence = passagesOf(first.field, tagged)
      .filter(({ element }) => textIn(element) === text)
      .findIndex(({ element }) => element === first.element);
    this.post(typingMethods.ask, { entryId, fieldId, text, occurrence });
  }

  private begin(passage: Passage, grant: TypingGrant): void {
    const stop = new AbortController();
    const input = editableCopy(passage, grant, stop.signal);
    if (!input) return this.post(typingMethods.end, { isByKey: false });
    this.session = { input, enter: grant.enter, stop };
    placeCaret(input, this.pointer);
    // A browser adds a last line break of its own, to give an empty line its height.
    const send = (): void =>
      this.post(typingMethods.typed, { text: textIn(input).replace(/\n+$/, '') });
    input.addEventListener('input', send, stop);
    input.addEventListener('blur', () => this.end(), stop);
  }

  private end({ isByKey = false } = {}): void {
    const { session } = this;
    this.session = undefined;
    session?.stop.abort();
    if (session) this.post(typingMethods.end, { isByKey });
  }

  private post(method: string, message: object): void {
    window.top?.postMessage({ ...message, source: pageSource, method }, this.editorOrigin);
  }
}
