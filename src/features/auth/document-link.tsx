'use client';

import { useState, type ComponentProps, type MouseEvent, type ReactNode } from 'react';
import type { Locale } from '../../i18n/messages';
import { documentPath } from './paths';
import { LoginPrompt, useSession } from './use-session';

interface Props extends Omit<ComponentProps<'a'>, 'href' | 'onClick'> {
  /** The id of the document's entry. */
  documentId: string;
  locale: Locale;
  /** Shows the file in the browser, in place of saving it. */
  inline?: boolean;
}

/** Until the session is known it is a plain link, and the server asks a visitor to sign in. */
export default function DocumentLink({ documentId, locale, inline, ...anchor }: Props): ReactNode {
  const { status } = useSession();
  const [isAsking, setAsking] = useState(false);

  function askVisitor(event: MouseEvent): void {
    if (status !== 'visitor') return;
    event.preventDefault();
    setAsking(true);
  }

  return (
    <>
      <a
        {...anchor}
        href={documentPath(documentId, locale, inline)}
        target="_blank"
        rel="nofollow noopener"
        onClick={askVisitor}
      />
      {isAsking && <LoginPrompt locale={locale} onClose={() => setAsking(false)} />}
    </>
  );
}
