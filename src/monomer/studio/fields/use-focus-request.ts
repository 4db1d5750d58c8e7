import { useEffect } from 'react';

const focusable = 'input:not([hidden]), textarea, select, button, [contenteditable]';

/** Each new `request` scrolls to a field and focuses its control, waiting for one that loads late. */
export function useFocusRequest(controlId: string, request: object | undefined): void {
  useEffect(() => {
    if (!request) return;
    const focusControl = (): void => {
      const control = document.getElementById(controlId);
      if (!control) return;
      observer.disconnect();
      const input = control.matches(focusable) ? control : control.querySelector(focusable);
      control.closest('[data-field]')?.scrollIntoView({ block: 'nearest' });
      if (input instanceof HTMLElement) input.focus({ preventScroll: true });
    };
    const observer = new MutationObserver(focusControl);
    observer.observe(document.body, { childList: true, subtree: true });
    focusControl();
    return () => observer.disconnect();
  }, [controlId, request]);
}
