import { honeypotField } from 'monomer/forms';
import { Honeypot as HoneypotInput } from 'monomer/ui';
import { useId, useState, type ReactNode } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import { portalLimits } from '../../portal/contracts/portal-terms';
import { TextField } from '../forms/fields';
import { useFormSettings } from '../forms/form';
import { problemText } from '../forms/messages';
import { requestMessages } from './messages';
import { ProductPicker } from './product-picker';
import styles from './request-fields.module.css';
import type { RequestValues } from './request-values';
import type { SampleProduct } from './sample-product';
import type { SampleChoice } from './subject';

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

function useSkus() {
  const { locale } = useFormSettings();
  const { field, fieldState } = useController<RequestValues, 'skus'>({ name: 'skus' });
  const problem = fieldState.error?.message;
  function change(skus: string[]): void {
    field.onChange(skus);
    field.onBlur();
  }
  const error = problem && problemText(problem, locale);
  return { locale, skus: field.value, attach: field.ref, error, change };
}

/** The form holds only the sku, so the product is kept by whoever outlives this field. */
export function useChosenProduct(): ChosenProduct {
  const [product, setProduct] = useState<SampleProduct>();
  return { product, setProduct };
}

interface ChosenProduct {
  product: SampleProduct | undefined;
  setProduct: (product: SampleProduct | undefined) => void;
}

export function ProductField(props: ChosenProduct & { among?: SampleProduct[] }): ReactNode {
  const { product, setProduct, among } = props;
  const { locale, skus, attach, error, change } = useSkus();
  function choose(chosen: SampleProduct | undefined): void {
    setProduct(chosen);
    change(chosen ? [chosen.sku] : []);
  }
  const value = skus.length > 0 ? product : undefined;
  return <ProductPicker ref={attach} onChange={choose} {...{ value, locale, error, among }} />;
}

/** The page's own product, or the ingredients of its formulation. */
export function ChoicesField({ choices }: { choices: SampleChoice[] }): ReactNode {
  const { locale, skus, attach, error, change } = useSkus();
  const texts = requestMessages[locale];
  const errorId = useId();
  const toggle = (sku: string): void =>
    change(skus.includes(sku) ? skus.filter((other) => other !== sku) : [...skus, sku]);
  return (
    <fieldset className={styles.choices} aria-describedby={errorId}>
      <legend>{choices.length > 1 ? texts.products : texts.product}</legend>
      {choices.map(({ sku, name }, index) => (
        <label key={sku}>
          <input
            ref={index === 0 ? attach : undefined}
            type="checkbox"
            checked={skus.includes(sku)}
            onChange={() => toggle(sku)}
          />
          {name} <span>{sku}</span>
        </label>
      ))}
      <p id={errorId}>{error}</p>
    </fieldset>
  );
}
