'use client';

import { Button } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { Locale } from '../../../messages';
import type { MessageStatus } from '../../../portal/contracts/portal-terms';
import styles from '../detail.module.css';
import { actionMessages } from './messages';
import { useAction } from './use-action';

interface Props {
  id: string;
  status: MessageStatus;
  locale: Locale;
}

export function MarkMessage({ id, status, locale }: Props): ReactNode {
  const texts = actionMessages[locale];
  const { run, notice, control } = useAction(locale);
  const isOpen = status === 'open';
  const body = { Status: isOpen ? 'handled' : 'open' } as const;
  return (
    <>
      <div className={styles.buttons}>
        <Button
          {...control}
          look="secondary"
          onClick={() => void run('PATCH /Staff/Message/{id}', { parameters: { id }, body })}
        >
          {isOpen ? texts.markHandled : texts.reopen}
        </Button>
      </div>
      {notice}
    </>
  );
}
