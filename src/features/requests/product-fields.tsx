import { useId, type ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { useFormSettings } from '../forms/form';
import { problemText } from '../forms/problem-text';
import { requestMessages } from './messages';
import { ProductPicker } from './product-picker';
import type { ChosenProduct } from './request-fields';
import styles from './request-fields.module.css';
import type { RequestValues } from './request-rules';
import type { SampleProduct } from './sample-product';
import type { SampleChoice } from './subject';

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
