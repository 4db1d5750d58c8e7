'use client';

import { Button, InlineScript } from 'monomer/ui';
import { useRef, useState, useSyncExternalStore, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import {
  consentIn,
  consentPattern,
  saveConsent,
  type Consent,
} from '../features/analytics/consent';
import styles from './cookie-consent.module.css';

interface Props {
  labels: Record<'title' | 'accept' | 'decline', string>;
  /** The question. */
  children: ReactNode;
}

/** Left to React, the banner would cover the page seconds after the visitor began to read it. */
const showAtOnce = `document.currentScript.parentNode.previousSibling.hidden = /${consentPattern.source}/.test(document.cookie)`;

/** The choice may have been made in another tab. */
function onReturn(check: () => void): () => void {
  addEventListener('focus', check);
  return () => removeEventListener('focus', check);
}

/** The banner, and the button that brings it back. */
export function CookieConsent({ labels, children }: Props): ReactNode {
  // The page is cached for everyone, so it is sent with the banner hidden.
  const hasChosen = useSyncExternalStore(
    onReturn,
    () => consentIn(document.cookie) !== undefined,
    () => true,
  );
  const [lastAction, setLastAction] = useState<'reopened' | 'answered'>();
  const opener = useRef<HTMLButtonElement>(null);
  const banner = useRef<HTMLElement>(null);
  // An answer hides it even where the browser refuses to keep the cookie.
  const isShown = lastAction ? lastAction === 'reopened' : !hasChosen;

  function reopen(): void {
    flushSync(() => setLastAction('reopened'));
    banner.current?.focus();
  }

  function answer(consent: Consent): void {
    saveConsent(consent);
    if (lastAction === 'reopened') opener.current?.focus();
    // After a choice in another tab, React may not know that the script showed it.
    banner.current?.setAttribute('hidden', '');
    setLastAction('answered');
  }

  return (
    <>
      <button ref={opener} type="button" onClick={reopen}>
        {labels.title}
      </button>
      <section
        ref={banner}
        aria-label={labels.title}
        data-tone="paper"
        className={styles.banner}
        hidden={!isShown}
        tabIndex={-1}
        suppressHydrationWarning
      >
        <p className={styles.question}>{children}</p>
        <div className={styles.answers}>
          <Button look="secondary" onClick={() => answer('denied')}>
            {labels.decline}
          </Button>
          <Button onClick={() => answer('granted')}>{labels.accept}</Button>
        </div>
      </section>
      <InlineScript code={showAtOnce} />
    </>
  );
}
