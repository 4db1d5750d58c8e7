// The preview's end of the conversation with its editor. It runs in the browser.
import { ContentfulLivePreview } from '@contentful/live-preview';
import { fieldValue } from '../content/types';
import { passOnFindKey } from './find-key';
import { contentfulAppOrigins, revealMethod } from './protocol';
import { fieldAt, reportOutlines, tagged } from './tagged-fields';
import { Typing } from './typing';

/** The origin of the editor that frames this page, if it is one that may. */
export function framingEditor(grantedOrigin: string | undefined): string | undefined {
  if (window.top === window) return undefined;
  const allowed = [grantedOrigin ?? location.origin, ...contentfulAppOrigins];
  // Not every browser lists a frame's ancestors.
  const framer =
    [...(location.ancestorOrigins ?? [])].at(-1) ?? URL.parse(document.referrer)?.origin;
  return framer === undefined ? allowed[0] : allowed.find((origin) => origin === framer);
}

function onClick(event: MouseEvent): void {
  if (!(event.target instanceof Element)) return;
  // Following a link would leave the preview for a page that may not be framed. A jump within
  // the page would take a field from under the second click of a double one.
  if (event.target.closest(`a:not([href^="#"]), a${tagged}`)) event.preventDefault();
  // The focus must stay in the page, where someone types or is about to.
  if (event.detail > 1 || event.target.closest('[contenteditable]')) return;
  // A control that shows no field, such as an arrow, only does its own work.
  const control = event.target.closest('button, input');
  if (control && !control.matches(`${tagged}, :has(${tagged})`)) return;
  const { contentfulEntryId: entryId, contentfulFieldId: fieldId } = fieldAt(event)?.dataset ?? {};
  if (entryId && fieldId) ContentfulLivePreview.openEntryInEditor({ entryId, fieldId });
}

/** A block that was just added takes a moment to reach the page, so this tries a few times. */
function reveal(entryId: string, triesLeft = 20): void {
  const element = document.querySelector(
    `:not([hidden]) > [data-contentful-entry-id="${CSS.escape(entryId)}"]`,
  );
  if (!element && triesLeft > 0) setTimeout(() => reveal(entryId, triesLeft - 1), 100);
  const { top = 0, bottom = 0 } = element?.getBoundingClientRect() ?? {};
  const margin = innerHeight / 4;
  if (!element || (top < innerHeight - margin && bottom > margin)) return;
  // `scrollIntoView` would scroll the editor's page as well.
  scrollBy({ top: top - margin / 2 });
}

/**
 * The SDK passes on the saves of tagged entries only, and an entry that shows no field of its own,
 * such as the page, has no tag. So each gets a hidden one, until `signal` ends it.
 */
export function tagEntries(entryIds: readonly string[], locale: string, signal: AbortSignal): void {
  const tags = document.createElement('div');
  tags.hidden = true;
  for (const contentfulEntryId of entryIds) {
    const tag = tags.appendChild(document.createElement('span'));
    Object.assign(tag.dataset, {
      contentfulEntryId,
      contentfulFieldId: 'sys',
      contentfulLocale: locale,
    });
  }
  document.body.append(tags);
  signal.addEventListener('abort', () => tags.remove());
}

/** Starts the SDK towards one editor, until `signal` ends it. */
export function connectToEditor(editorOrigin: string, locale: string, signal: AbortSignal): void {
  const isStudio = !contentfulAppOrigins.includes(editorOrigin);
  const typing = isStudio ? new Typing(editorOrigin, signal) : undefined;
  // The SDK believes any sender. Capturing first, this lets only the editor's messages reach it.
  const guard = (event: MessageEvent<unknown>): void => {
    if (event.origin !== editorOrigin || event.source !== window.top)
      return event.stopImmediatePropagation();
    const message = event.data instanceof Object ? event.data : {};
    if (fieldValue(message, 'method') === revealMethod)
      // A block that was just moved is in its new place a moment later.
      setTimeout(() => reveal(String(fieldValue(message, 'entryId'))), 50);
    typing?.receive(message);
  };
  addEventListener('message', guard, { capture: true, signal });
  addEventListener('click', onClick, { capture: true, signal });
  if (isStudio) reportOutlines(editorOrigin, signal);
  if (isStudio) passOnFindKey(editorOrigin, signal);
  void ContentfulLivePreview.init({ locale, targetOrigin: editorOrigin });
}
