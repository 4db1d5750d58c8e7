import type { ReactNode } from 'react';
import { hydrationEvents } from './hydration-events';
import { HydrationSignal } from './hydration-signal';
import { InlineScript } from './inline-script';

// - A control counts once, however often an impatient finger tapped it.
// - A tapped button is dimmed while it waits.
// - A submit is forgotten once anything that it would send has changed.
// - After Back, the browser puts the earlier choice into a select, and tells nobody.
// - A button that the browser itself obeys is left alone.
// - A tap can make React hydrate on the spot. React then hears that tap itself.
// - Texts go first, before a render can empty them. React ignores a value that its tracker has seen.
// - Each tap gets a task of its own, so that it meets the state that the one before left.
const script = `{
  const done = new Map();
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const forget = (control) => {
    done.get(control)?.dimmed?.cancel();
    done.delete(control);
  };
  const note = (control, event) => {
    if (event.type === 'input' || done.has(control))
      for (const [other] of done) if (other.type === 'submit') forget(other);
    forget(control);
    const dimmed = event.type === 'click' ? control.animate({ opacity: 0.6 }, { fill: 'both' }) : null;
    done.set(control, { event, dimmed, value: control.value, checked: control.checked });
  };
  const isRestored = ({ selectedIndex, options }) =>
    selectedIndex !== Math.max(0, [...options].findIndex((option) => option.defaultSelected));
  addEventListener('input', (event) => note(event.target, event), options);
  addEventListener('click', (event) => {
    const button = event.target.closest('button');
    if (!button || button.commandForElement) return;
    if (button.type === 'button' || button.form?.method === 'dialog') note(button, event);
  }, options);
  addEventListener('${hydrationEvents.listens}', () => {
    listening.abort();
    for (const [control, { event }] of done) if (event.eventPhase) forget(control);
    if (performance.getEntriesByType('navigation')[0]?.type === 'navigate') return;
    const since = [...done];
    done.clear();
    for (const control of document.querySelectorAll('select:not([multiple])'))
      if (isRestored(control) && !since.some(([other]) => other === control)) note(control, {});
    for (const [control, noted] of since) done.set(control, noted);
  });
  addEventListener('${hydrationEvents.ready}', async () => {
    const tell = (control, type) => control.dispatchEvent(new Event(type, { bubbles: true }));
    const taps = [];
    for (const [control, { value, checked, dimmed }] of done) {
      dimmed?.cancel();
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
