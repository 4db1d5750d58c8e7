'use client';

import { Paperclip } from 'lucide-react';
import { Button, buttonClass, lookClass } from 'monomer/ui';
import { useState, type ReactNode } from 'react';
import type { Locale } from '../../../messages';
import type { OrderDocument } from '../../../portal/contracts/orders';
import { portalLimits } from '../../../portal/contracts/portal-terms';
import { accountUrl } from '../../session/call-account';
import { MessageDialog } from '../../session/message-dialog';
import styles from '../detail.module.css';
import { actionMessages } from './messages';
import { useAction } from './use-action';

interface Props {
  orderId: string;
  documents: OrderDocument[];
  locale: Locale;
}

export function DocumentsForm({ orderId, documents, locale }: Props): ReactNode {
  const texts = actionMessages[locale];
  const { run, refuse, notice, control } = useAction(locale);
  const [doomed, setDoomed] = useState<OrderDocument>();

  function remove(documentId: string): void {
    setDoomed(undefined);
    void run('DELETE /Staff/Order/{id}/Document/{documentId}', {
      parameters: { id: orderId, documentId },
    });
  }

  function attach(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // So that the same file can be chosen again after a failure.
    input.value = '';
    if (!file) return;
    if (file.size > portalLimits.documentBytes) return refuse(413);
    const body = new FormData();
    body.set('file', file);
    void run('POST /Staff/Order/{id}/Document', { parameters: { id: orderId }, body });
  }

  return (
    <>
      <p className={lookClass('note')}>{texts.attachHint}</p>
      {documents.length > 0 && (
        <ul className={styles.rows}>
          {documents.map(({ Id, Name, Size }) => (
            <li key={Id}>
              <a
                href={accountUrl('GET /Account/Order/{orderId}/Document/{documentId}', {
                  parameters: { orderId, documentId: Id },
                })}
              >
                {Name}
              </a>
              <Button
                {...control}
                look="quiet"
                aria-label={`${texts.remove}: ${Name}`}
                onClick={() => setDoomed({ Id, Name, Size })}
              >
                {texts.remove}
              </Button>
            </li>
          ))}
        </ul>
      )}
      <div className={styles.buttons}>
        <label
          className={buttonClass('secondary', styles.upload)}
          aria-disabled={control['aria-disabled']}
        >
          <Paperclip /> {texts.attach}
          <input
            type="file"
            accept="application/pdf"
            className="visually-hidden"
            disabled={control.disabled || control['aria-disabled']}
            onChange={({ target }) => attach(target)}
          />
        </label>
      </div>
      {notice}
      {doomed && (
        <MessageDialog
          locale={locale}
          tone="failure"
          title={texts.removeTitle(doomed.Name)}
          text={texts.removeText}
          confirmLabel={texts.confirmRemove}
          onConfirm={() => remove(doomed.Id)}
          onClose={() => setDoomed(undefined)}
        >
          <Button look="secondary" onClick={() => setDoomed(undefined)}>
            {texts.keep}
          </Button>
        </MessageDialog>
      )}
    </>
  );
}
