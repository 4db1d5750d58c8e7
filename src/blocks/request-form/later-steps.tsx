// All that follows the first step. It loads when the form is first used.
import type { ReactNode } from 'react';
import { AddressFields } from '../../features/forms/address-fields';
import { CnpjField } from '../../features/forms/fields';
import { CountryField } from '../../features/forms/place-fields';
import { ChoicesField, ProductField } from '../../features/requests/product-fields';
import {
  CompanyField,
  QuantityField,
  type ChosenProduct,
} from '../../features/requests/request-fields';
import type { Subject } from '../../features/requests/subject';
import type { RequestProps } from './request-props';

export { RequestResult } from '../../features/requests/request-result';

export function CompanyStep({ wish }: Pick<RequestProps, 'wish'>): ReactNode {
  return (
    <>
      <CompanyField />
      {wish === 'specialist' && <CountryField name="Pais" />}
      <CnpjField name="CNPJ" optional />
      {wish === 'sample' && <AddressFields />}
    </>
  );
}

interface SampleProps extends Pick<RequestProps, 'among'> {
  subject: Subject | undefined;
  chosen: ChosenProduct;
}

export function SampleStep({ subject, chosen, among }: SampleProps): ReactNode {
  return (
    <>
      {subject ? (
        <ChoicesField choices={subject.samples} />
      ) : (
        <ProductField {...chosen} among={among} />
      )}
      <QuantityField isOfEach={(subject?.samples.length ?? 0) > 1} />
    </>
  );
}
