'use client';

import { Button } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { ZodType } from 'zod';
import type { Locale } from '../../../messages';
import {
  distributorRequest,
  ownerRequest,
  type StaffAccount,
} from '../../../portal/contracts/office';
import { TextField } from '../../forms/fields';
import { Form, useZodForm } from '../../forms/form';
import { SubmitButton } from '../../forms/parts';
import styles from '../detail.module.css';
import { officeMessages } from '../office-messages';
import { actionMessages } from './messages';
import { useAction } from './use-action';

type Values = Record<string, string | undefined>;

interface Props {
  account: StaffAccount;
  locale: Locale;
}

interface AssignmentProps extends Props {
  role: 'Owner' | 'Distributor_Agent__r';
  schema: ZodType<Values, Values>;
  /** Labels by field. */
  required: Record<string, string>;
  optional: Record<string, string>;
  /** Null while nobody is assigned. */
  assigned: Values | null;
  blank?: Values;
  removeLabel: string;
}

function AssignmentForm(props: AssignmentProps): ReactNode {
  const { account, locale, role, schema, required, optional, assigned, removeLabel } = props;
  const labels = Object.entries({ ...required, ...optional });
  const blank = { ...Object.fromEntries(labels.map(([name]) => [name, ''])), ...props.blank };
  const form = useZodForm(schema, assigned ?? blank);
  const { run, notice, control } = useAction(locale);
  const assign = (values: Values | null) =>
    run('PATCH /Staff/Account/{id}', { parameters: { id: account.Id }, body: { [role]: values } });

  async function remove(): Promise<void> {
    if ((await assign(null))?.ok) form.reset(blank);
  }

  return (
    <>
      <Form form={form} locale={locale} onSubmit={assign}>
        <div className={styles.fields}>
          {labels.map(([name, label]) => (
            <TextField
              key={name}
              {...{ name, label }}
              optional={name in optional}
              autoComplete="off"
            />
          ))}
        </div>
        <div className={styles.buttons}>
          <SubmitButton>{actionMessages[locale].save}</SubmitButton>
          {assigned && (
            <Button {...control} look="quiet" onClick={() => void remove()}>
              {removeLabel}
            </Button>
          )}
        </div>
      </Form>
      {notice}
    </>
  );
}

export function SellerForm({ account, locale }: Props): ReactNode {
  const texts = { ...officeMessages[locale], ...actionMessages[locale] };
  return (
    <AssignmentForm
      {...{ account, locale }}
      role="Owner"
      schema={ownerRequest}
      required={{ CommunityNickname: texts.name, Email: texts.email }}
      optional={{
        Phone: texts.phone,
        CompanyName: texts.company,
        Street: texts.address,
        PostalCode: texts.postalCode,
        City: texts.city,
        Country: texts.country,
        Call_Center_Phone__c: texts.deskPhone,
        Call_Center_Email__c: texts.deskEmail,
      }}
      assigned={account.HasOwnSeller ? account.Owner : null}
      // Sellers mostly share an office, so its details are offered.
      blank={{ ...account.Owner, CommunityNickname: '', Email: '', Phone: '' }}
      removeLabel={texts.restoreDefault}
    />
  );
}

export function DistributorForm({ account, locale }: Props): ReactNode {
  const texts = officeMessages[locale];
  return (
    <AssignmentForm
      {...{ account, locale }}
      role="Distributor_Agent__r"
      schema={distributorRequest}
      required={{ Federal_Company_Name__c: texts.company }}
      optional={{
        Distributor_Email__c: texts.email,
        Phone: texts.phone,
        BillingCountry: texts.country,
      }}
      assigned={account.Distributor_Agent__r}
      removeLabel={actionMessages[locale].remove}
    />
  );
}
