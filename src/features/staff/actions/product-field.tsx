'use client';

import { ApolloClient, HttpLink, InMemoryCache } from '@apollo/client';
import { useId, type ReactNode } from 'react';
import { useProductChoicesQuery } from '../../../../codegen/generated/island-hooks';
import { fieldLimits } from '../../../portal/contracts/form-rules';
import { FieldFrame, Input, useTextValue, type FieldProps } from '../../forms/field-frame';

const divider = ' · ';

/** The lines of an order share its cache. */
const client = new ApolloClient({
  link: new HttpLink({ uri: '/api/queries' }),
  cache: new InMemoryCache(),
});

export function choiceOf(sku?: string | null, name?: string | null): string {
  return [sku, name].filter(Boolean).join(divider);
}

/** The field holds a sku, a name, or a choice that begins with a sku. */
export function skuIn(text: string): string {
  return (text.split(divider)[0] ?? '').slice(0, fieldLimits.line);
}

export function ProductField(props: FieldProps & { placeholder: string }): ReactNode {
  const { value, error, change, control } = useTextValue(props.name);
  const list = useId();
  const search = skuIn(value);
  const { data, previousData } = useProductChoicesQuery({
    client,
    // The CMS matches no fewer letters.
    variables: { search: search.length > 1 ? search : null },
  });
  const choices = (data ?? previousData)?.productCollection?.items ?? [];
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
        {choices.map(
          (each) => each && <option key={each.sku} value={choiceOf(each.sku, each.productName)} />,
        )}
      </datalist>
    </FieldFrame>
  );
}
