'use client';

import { useState, type ComponentProps, type MouseEvent, type ReactNode } from 'react';
import type { Locale } from '../../messages';
import { track } from '../analytics/track';
import { useSession } from '../session/use-session';
import LoginPrompt from './login-prompt.island';
import { documentPath } from './paths';

interface Props extends Omit<ComponentProps<'a'>, 'href' | 'onClick'> {
  /** The id of the document's entry. */
  documentId: string;
  locale: Locale;
  /** Shows the file in the browser, in place of saving it. */
  inline?: boolean;
  /** The names of the document and of its product, for analytics. */
  itemName?: string;
  productName?: string;
}

/** Until the session is known it is a plain link, and the server asks a visitor to sign in. */
export default function DocumentLink(props: Props): ReactNode {
  const { documentId, locale, inline, itemName, productName, ...anchor } = props;
  const { status } = useSession();
  const [isAsking, setAsking] = useState(false);
  const path = documentPath(documentId, locale, inline);

  function open(event: MouseEvent): void {
    const facts = { pageCategory: 'documents', contentfulId: documentId, itemName, productName };
    track(inline ? 'view-document' : 'download-document', facts);
    if (status !== 'visitor') return;
    event.preventDefault();
    setAsking(true);
  }

  return (
    <>
      <a {...anchor} href={path} target="_blank" rel="nofollow noopener" onClick={open} />
      {isAsking && <LoginPrompt locale={locale} returnTo={path} onClose={() => setAsking(false)} />}
    </>
  );
}
