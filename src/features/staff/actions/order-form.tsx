'use client';

import { Button } from 'monomer/ui';
import { useState, type ReactNode } from 'react';
import type { Locale } from '../../../messages';
import type { OrderLine } from '../../../portal/contracts/orders';
import type { Line } from '../../../portal/contracts/samples';
import { leaveFor } from '../../auth/destination';
import type { Outcome } from '../../session/call-account';
import styles from '../detail.module.css';
import { LinesForm } from './lines-form';
import { actionMessages } from './messages';
import { useAction } from './use-action';

export function OrderForm({ accountId, locale }: { accountId: string; locale: Locale }): ReactNode {
  const { run, notice } = useAction(locale);

  async function enter(Items: OrderLine[]): Promise<Outcome | undefined> {
    const outcome = await run('POST /Staff/Order', { body: { AccountId: accountId, Items } });
    return outcome?.ok ? leaveFor(`/staff/orders/${outcome.data.Id}`) : outcome;
  }

  return (
    <>
      <LinesForm locale={locale} saveLabel={actionMessages[locale].enterOrder} onSave={enter} />
      {notice}
    </>
  );
}

export function CorrectionForm(props: { id: string; lines: Line[]; locale: Locale }): ReactNode {
  const { id, lines, locale } = props;
  const texts = actionMessages[locale];
  const { run, notice, control } = useAction(locale);
  const [isOpen, setOpen] = useState(false);

  async function correct(Items: OrderLine[]): Promise<Outcome | undefined> {
    const body = { Items, Replaces: lines };
    const outcome = await run('PATCH /Staff/Order/{id}/Items', { parameters: { id }, body });
    if (outcome?.ok) setOpen(false);
    return outcome;
  }

  return (
    <>
      <div className={styles.buttons}>
        <Button
          {...control}
          look="secondary"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          {texts.correct}
        </Button>
      </div>
      {isOpen && <LinesForm {...{ lines, locale }} saveLabel={texts.save} onSave={correct} />}
      {notice}
    </>
  );
}
