import { honeypotField } from 'monomer/forms';
import { Honeypot as HoneypotInput } from 'monomer/ui';
import { useState, type ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { portalLimits } from '../../portal/contracts/portal-terms';
import { TextField } from '../forms/fields';
import { useFormSettings } from '../forms/form';
import { requestMessages } from './messages';
import type { RequestValues } from './request-rules';
import type { SampleProduct } from './sample-product';

export function NameField(): ReactNode {
  const texts = requestMessages[useFormSettings().locale];
  return <TextField name="Nome_Completo" label={texts.name} autoComplete="name" />;
}

export function EmailField(): ReactNode {
  const texts = requestMessages[useFormSettings().locale];
  return <TextField name="Email" type="email" label={texts.email} autoComplete="email" />;
}

export function CompanyField(): ReactNode {
  const texts = requestMessages[useFormSettings().locale];
  return <TextField name="Nome_Empresa" label={texts.company} autoComplete="organization" />;
}

export function QuantityField({ isOfEach = false }: { isOfEach?: boolean }): ReactNode {
  const texts = requestMessages[useFormSettings().locale];
  return (
    <TextField
      name="quantity"
      label={isOfEach ? texts.quantityEach : texts.quantity}
      placeholder={`1–${portalLimits.sampleQuantity}`}
      inputMode="numeric"
      autoComplete="off"
      mask={(typed) => typed.replace(/\D/g, '')}
    />
  );
}

export function Honeypot(): ReactNode {
  const { register } = useFormContext<RequestValues>();
  return <HoneypotInput {...register(honeypotField)} />;
}

/** The form holds only the sku, so the product is kept by whoever outlives this field. */
export function useChosenProduct(): ChosenProduct {
  const [product, setProduct] = useState<SampleProduct>();
  return { product, setProduct };
}

export interface ChosenProduct {
  product: SampleProduct | undefined;
  setProduct: (product: SampleProduct | undefined) => void;
}
