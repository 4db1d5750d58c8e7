/** The page tells its editor of Ctrl+K, which the Studio does not hear while the page has the focus. */
export const findMethod = 'MONOMER_FIND';

/** Not if something else has taken the key, as an editor of text may for a link. */
export function isFindKey(event: KeyboardEvent): boolean {
  const { ctrlKey, metaKey, altKey, shiftKey, defaultPrevented } = event;
  if (!(ctrlKey || metaKey) || altKey || shiftKey || defaultPrevented) return false;
  // A keyboard of another alphabet has the key, but not the letter.
  return /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() === 'k' : event.code === 'KeyK';
}

export function passOnFindKey(editorOrigin: string, signal: AbortSignal): void {
  const pass = (event: KeyboardEvent): void => {
    if (!isFindKey(event)) return;
    event.preventDefault();
    window.top?.postMessage({ method: findMethod }, editorOrigin);
  };
  addEventListener('keydown', pass, { capture: true, signal });
}
