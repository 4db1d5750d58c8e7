'use client';

import { optionalLine } from 'monomer/forms';
import { Button, lookClass } from 'monomer/ui';
import { useState, type ReactNode } from 'react';
import * as z from 'zod';
import type { Locale } from '../../../messages';
import type { MoveRequest } from '../../../portal/contracts/office';
import { portalLimits, type Status } from '../../../portal/contracts/portal-terms';
import { TextField } from '../../forms/fields';
import { Form, useZodForm } from '../../forms/form';
import { MessageDialog } from '../../session/message-dialog';
import styles from '../detail.module.css';
import { statusName } from '../names';
import { officeMessages } from '../office-messages';
import { actionMessages } from './messages';
import { useAction } from './use-action';

interface Props {
  queue: 'Sample' | 'Order';
  id: string;
  status: Status;
  next: Status[];
  code: string;
  /** How many other lines of its request have its status. */
  alongside: number;
  /** False once the customer has deleted their account. */
  hasCustomer: boolean;
  locale: Locale;
}

const schema = z.object({ TrackingCode: optionalLine(portalLimits.trackingCode) });
const onTheWay: Status[] = ['Shipped', 'In Transit', 'Partial Delivery'];
const arrived: Status[] = ['Package Received', 'Delivered'];

export function MoveForm(props: Props): ReactNode {
  const { queue, id, status, next, code, alongside, hasCustomer, locale } = props;
  const texts = actionMessages[locale];
  const form = useZodForm(schema, { TrackingCode: code });
  const { run, notice, control } = useAction(locale);
  const [isCancelling, setCancelling] = useState(false);
  const [WholeRequest, setWholeRequest] = useState(true);
  const hint = hasCustomer ? texts.mailed : texts.notMailed;
  const hasLeft = [...onTheWay, ...arrived].includes(status);
  const departure = hasLeft ? undefined : next.find((step) => onTheWay.includes(step));
  const change = (body: MoveRequest) =>
    run(`PATCH /Staff/${queue}/{id}`, { parameters: { id }, body: { ...body, WholeRequest } });

  function moveTo(Status__c: Status): void {
    setCancelling(false);
    const withCode = form.handleSubmit((values) => change({ ...values, Status__c }));
    // A code that was not touched here may have been set by a colleague since.
    const isTyped = form.getValues('TrackingCode') !== code;
    void (isTyped ? withCode() : change({ Status__c }));
  }

  const steps = next.filter((step) => step !== 'Cancelled');
  const buttons = steps.map((step, index) => (
    <Button
      key={index}
      {...control}
      look={index ? 'secondary' : 'primary'}
      onClick={() => moveTo(step)}
    >
      {step === 'On Hold' ? texts.hold : texts.moveTo(statusName(step, locale))}
    </Button>
  ));

  return (
    <>
      <p className={lookClass('note')}>{next.length > 0 ? hint : texts.closed}</p>
      {(next.length > 0 || hasLeft) && (
        <Form form={form} locale={locale} onSubmit={change}>
          {alongside > 0 && (
            <label className={styles.together}>
              <input
                type="checkbox"
                checked={WholeRequest}
                onChange={({ target }) => setWholeRequest(target.checked)}
              />
              {texts.together(alongside + 1)}
            </label>
          )}
          {(hasLeft || departure) && (
            <TextField
              name="TrackingCode"
              label={officeMessages[locale].trackingCode}
              autoComplete="off"
              optional
            />
          )}
          <div className={styles.buttons}>
            {buttons}
            {hasLeft && (
              <Button {...control} type="submit" look="secondary">
                {texts.saveCode}
              </Button>
            )}
            {next.includes('Cancelled') && (
              <Button {...control} look="quiet" onClick={() => setCancelling(true)}>
                {texts.cancel}
              </Button>
            )}
          </div>
        </Form>
      )}
      {notice}
      {isCancelling && (
        <MessageDialog
          locale={locale}
          tone="failure"
          title={texts.cancelTitle}
          text={hasCustomer ? texts.cancelText : texts.notMailed}
          confirmLabel={texts.confirmCancel}
          onConfirm={() => moveTo('Cancelled')}
          onClose={() => setCancelling(false)}
        >
          <Button look="secondary" onClick={() => setCancelling(false)}>
            {texts.keep}
          </Button>
        </MessageDialog>
      )}
    </>
  );
}
