import type { ReactNode } from 'react';
import { Overlay } from '../../features/controls/overlay';
import { AddressFields } from '../../features/forms/address-fields';
import { Form, useZodForm } from '../../features/forms/form';
import { FormActions, SubmitButton } from '../../features/forms/parts';
import { requestMessages } from '../../features/requests/messages';
import type { Locale } from '../../messages';
import { addressRules, checkPostalCode } from '../../portal/contracts/account-profile';
import type { Address } from '../../portal/contracts/address';
import * as z from 'zod';
import { messages } from './messages';

const schema = z.object(addressRules).superRefine(checkPostalCode);

interface Props {
  address: Address;
  locale: Locale;
  onChoose: (address: Address) => void;
  onClose: () => void;
}

export default function AddressDialog({ address, locale, onChoose, onClose }: Props): ReactNode {
  const form = useZodForm(schema, address);
  return (
    <Overlay open title={requestMessages[locale].address} {...{ locale, onClose }}>
      <Form form={form} locale={locale} onSubmit={(chosen) => Promise.resolve(onChoose(chosen))}>
        <AddressFields />
        <FormActions>
          <SubmitButton>{messages[locale].useAddress}</SubmitButton>
        </FormActions>
      </Form>
    </Overlay>
  );
}
