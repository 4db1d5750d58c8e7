import type { ReactNode } from 'react';
import type { Locale } from '../../messages';
import type { Address } from '../../portal/contracts/address';
import { addressText } from '../../portal/contracts/address-text';
import { Panel } from './detail';
import { officeMessages } from './office-messages';
import { placeOf } from './place';

export function DeliveryPanel(props: { address?: Address | null; locale: Locale }): ReactNode {
  const { address, locale } = props;
  if (!address?.MailingStreet) return null;
  return (
    <Panel title={officeMessages[locale].delivery}>
      <p>{addressText(address, placeOf([], address.MailingCountry, locale))}</p>
    </Panel>
  );
}
