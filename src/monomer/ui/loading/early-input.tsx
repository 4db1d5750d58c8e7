import type { ReactNode } from 'react';
import { hydrationEvents } from './hydration-events';
import { HydrationSignal } from './hydration-signal';
import { InlineScript } from './inline-script';

// - A control counts once, however often an impatient finger tapped it.
// - A button that the browser itself obeys is left alone.
// - A tap can make React hydrate on the spot. React then hears that tap itself.
// - Texts go first, before a render can empty them. React ignores a value that its tracker has seen.
// - Each tap gets a task of its own, so that it meets the state that the one before left.
const script = `{
  const done = new Map();
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const note = (control, event) => {
    done.delete(control);
    done.set(control, { event, value: control.value, checked: control.checked });
  };
  addEventListener('input', (event) => note(event.target, event), options);
  addEventListener('click', (event) => {
    const button = event.target.closest('button');
    if (!button || button.commandForElement) return;
    if (button.type === 'button' || button.form?.method === 'dialog') note(button, event);
  }, options);
  addEventListener('${hydrationEvents.listens}', () => {
    listening.abort();
    for (const [control, { event }] of done) if (event.eventPhase) done.delete(control);
  });
  addEventListener('${hydrationEvents.ready}', async () => {
    const tell = (control, type) => control.dispatchEvent(new Event(type, { bubbles: true }));
    const taps = [];
    for (const [control, { value, checked }] of done) {
      if (control.matches('button')) taps.push(() => control.click());
      else if (control.matches('select')) taps.push(() => {
        control.value = value;
        tell(control, 'input');
        tell(control, 'change');
      });
      else if (control.matches('[type=checkbox], [type=radio]')) {
        control.checked = control.defaultChecked;
        taps.push(() => control.checked === checked || control.click());
      } else {
        control._valueTracker?.setValue(control.value + ' ');
        tell(control, 'input');
      }
    }
    for (const tap of taps) {
      await new Promise((next) => setTimeout(next));
      tap();
    }
  }, { once: true });
}`;

/** What a visitor taps, chooses or types while the scripts load is carried out once they have. */
export function EarlyInput({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <InlineScript code={script} />
      {children}
      <HydrationSignal />
    </>
  );
}
