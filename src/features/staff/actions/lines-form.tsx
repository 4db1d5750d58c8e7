'use client';

import { X } from 'lucide-react';
import { requiredLine } from 'monomer/forms';
import { Button, IconButton } from 'monomer/ui';
import type { ReactNode } from 'react';
import { useFieldArray } from 'react-hook-form';
import * as z from 'zod';
import type { Locale } from '../../../messages';
import { unitNames } from '../../../portal/contracts/account-constants';
import { languageOf } from '../../../portal/contracts/account-terms';
import { fieldLimits } from '../../../portal/contracts/form-rules';
import type { OrderLine } from '../../../portal/contracts/orders';
import { portalLimits, units, type Unit } from '../../../portal/contracts/portal-terms';
import type { Line } from '../../../portal/contracts/samples';
import { SelectField, TextField } from '../../forms/fields';
import { Form, useZodForm } from '../../forms/form';
import { FormActions, SubmitButton } from '../../forms/parts';
import { useIsHydrated } from '../../forms/use-is-hydrated';
import type { Outcome } from '../../session/call-account';
import styles from '../detail.module.css';
import { officeMessages } from '../office-messages';
import { actionMessages } from './messages';
import { choiceOf, ProductField, skuIn } from './product-field';

const emptyLine: { product: string; quantity: string; unit: Unit } = {
  product: '',
  quantity: '',
  unit: 'Kilo',
};

/** Three decimals are refused, since 1.000 is a thousand to some and one to others. */
function quantityIn(text: string): number {
  return /^\d+([.,]\d{1,2})?$/.test(text) ? Number(text.replace(',', '.')) : 0;
}

function schemaFor(locale: Locale) {
  const quantity = requiredLine().refine(
    (text) => quantityIn(text) > 0 && quantityIn(text) <= portalLimits.orderQuantity,
    actionMessages[locale].badQuantity,
  );
  const product = requiredLine(fieldLimits.message);
  return z.object({ lines: z.array(z.object({ product, quantity, unit: z.enum(units) })) });
}

interface Props {
  lines?: Line[];
  saveLabel: string;
  onSave: (items: OrderLine[]) => Promise<Outcome | undefined>;
  locale: Locale;
}

/** The lines of an order. A product that the service does not know is marked at its own line. */
export function LinesForm({ lines: stored, saveLabel, onSave, locale }: Props): ReactNode {
  const texts = { ...officeMessages[locale], ...actionMessages[locale] };
  const typed = stored?.map(({ Product__r, Quantity__c, Quantity_Type__c }) => ({
    product: choiceOf(Product__r.External_Id__c, Product__r.Name),
    quantity: Quantity__c.toLocaleString(locale, { useGrouping: false }),
    unit: Quantity_Type__c,
  }));
  const form = useZodForm(schemaFor(locale), { lines: typed ?? [emptyLine] });
  const { fields, append, remove } = useFieldArray({ control: form.control, name: 'lines' });
  const isHydrated = useIsHydrated();
  const options = units.map((value) => ({ value, label: unitNames[value][languageOf(locale)] }));

  async function save({ lines }: { lines: (typeof emptyLine)[] }): Promise<void> {
    const Items = lines.map(({ product, quantity, unit }) => ({
      Product__r: { External_Id__c: skuIn(product) },
      Quantity__c: quantityIn(quantity),
      Quantity_Type__c: unit,
    }));
    const outcome = await onSave(Items);
    if (outcome?.ok !== false) return;
    const index = Items.findIndex((_, place) => outcome.errors[`Items.${place}.Product__r`]);
    if (index < 0) return;
    form.setError(`lines.${index}.product`, { message: texts.noProduct }, { shouldFocus: true });
  }

  return (
    <Form form={form} locale={locale} onSubmit={save}>
      {fields.map(({ id }, index) => (
        <div key={id} className={styles.line}>
          <ProductField
            name={`lines.${index}.product`}
            label={texts.product}
            placeholder={texts.productHint}
          />
          <TextField name={`lines.${index}.quantity`} label={texts.quantity} autoComplete="off" />
          <SelectField name={`lines.${index}.unit`} label={texts.unit} options={options} />
          <IconButton
            label={texts.remove}
            disabled={fields.length === 1}
            onClick={() => remove(index)}
          >
            <X />
          </IconButton>
        </div>
      ))}
      <FormActions>
        <Button
          look="secondary"
          disabled={!isHydrated || fields.length >= portalLimits.lines}
          onClick={() => append(emptyLine)}
        >
          {texts.addLine}
        </Button>
        <SubmitButton>{saveLabel}</SubmitButton>
      </FormActions>
    </Form>
  );
}
