import { ShieldCheck } from 'lucide-react';
import { lookClass } from 'monomer/ui';
import type { ReactNode } from 'react';
import { AddressFields } from '../../features/forms/address-fields';
import { CnpjField, TextAreaField, TextField } from '../../features/forms/fields';
import { useFormSettings } from '../../features/forms/form';
import { FieldRow } from '../../features/forms/parts';
import { PhoneField } from '../../features/forms/phone-field';
import { CountryField, StateField } from '../../features/forms/place-fields';
import { requestMessages } from '../../features/requests/messages';
import * as fields from '../../features/requests/request-fields';
import styles from './contact.module.css';
import { messages } from './messages';

function SenderFields({ needsCnpj = false }: { needsCnpj?: boolean }): ReactNode {
  const { locale } = useFormSettings();
  return (
    <>
      <fields.NameField />
      <FieldRow>
        <fields.EmailField />
        <PhoneField name="Telefone" />
      </FieldRow>
      <FieldRow>
        <fields.CompanyField />
        {locale === 'pt-BR' && <CnpjField name="CNPJ" optional={!needsCnpj} />}
      </FieldRow>
    </>
  );
}

function MessageFields(): ReactNode {
  const texts = requestMessages[useFormSettings().locale];
  return (
    <>
      <TextField name="Assunto" label={texts.subject} autoComplete="off" optional />
      <TextAreaField name="Mensagem" label={texts.message} rows={6} />
    </>
  );
}

export function GeneralFields(): ReactNode {
  const texts = requestMessages[useFormSettings().locale];
  return (
    <>
      <SenderFields />
      <FieldRow>
        <CountryField name="Pais" stateName="Estado" optional />
        <StateField name="Estado" countryName="Pais" optional />
      </FieldRow>
      <TextField name="Cidade" label={texts.city} autoComplete="address-level2" />
      <MessageFields />
    </>
  );
}

export function SampleFields({ product }: { product: ReactNode }): ReactNode {
  const texts = requestMessages[useFormSettings().locale];
  return (
    <>
      <SenderFields needsCnpj />
      <FieldRow>
        {product}
        <fields.QuantityField />
      </FieldRow>
      <TextAreaField name="Mensagem" label={texts.message} rows={3} optional />
      <p className={`${lookClass('eyebrow')} ${styles.delivery}`}>{texts.address}</p>
      <AddressFields />
    </>
  );
}

export function ReportFields(): ReactNode {
  return (
    <>
      <p className={styles.anonymous}>
        <ShieldCheck />
        {messages[useFormSettings().locale].anonymous}
      </p>
      <MessageFields />
    </>
  );
}
