'use client';

import { Input } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';
import useSWR from 'swr';
import { fieldLimits } from '../../../portal/contracts/form-rules';
import type { ProductChoice } from '../../../portal/contracts/office';
import { callAccount } from '../../auth/call-account';
import { FieldFrame, useTextValue, type FieldProps } from '../../forms/field-frame';

const divider = ' · ';

/** The field holds a sku, or a choice that begins with one. */
export function skuIn(text: string): string {
  return text.split(divider)[0] ?? '';
}

async function findProducts([, search]: [string, string]): Promise<ProductChoice[]> {
  const outcome = await callAccount<ProductChoice[]>({ path: '/Staff/Product', query: { search } });
  return outcome.ok ? outcome.data : [];
}

export function ProductField(props: FieldProps & { placeholder: string }): ReactNode {
  const { value, error, change, control } = useTextValue(props.name);
  const list = useId();
  const search = skuIn(value).slice(0, fieldLimits.line);
  const { data = [] } = useSWR(['staff-products', search], findProducts, {
    keepPreviousData: true,
  });
  return (
    <FieldFrame {...props} error={error}>
      <Input
        {...control}
        {...{ list, value }}
        autoComplete="off"
        placeholder={props.placeholder}
        onChange={({ target }) => change(target.value)}
      />
      <datalist id={list}>
        {data.map(({ External_Id__c: sku, Name }) => (
          <option key={sku} value={sku + divider + Name} />
        ))}
      </datalist>
    </FieldFrame>
  );
}
