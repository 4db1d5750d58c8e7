import { ButtonLink, lookClass } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { Locale } from '../../messages';
import type { StaffAccount } from '../../portal/contracts/office';
import { formatInstant } from '../auth/instant';
import { Facts, Panel } from './detail';
import { joined } from './names';
import { officeMessages } from './office-messages';
import { placeOf } from './place';
import { contactName } from './tables';

interface CustomerProps {
  account: StaffAccount;
  locale: Locale;
  /** Beside a record that has an address of its own, where a second one would mislead. */
  hidesAddress?: boolean;
  children?: ReactNode;
}

export function CustomerPanel(props: CustomerProps): ReactNode {
  const { account, locale, hidesAddress, children } = props;
  const texts = officeMessages[locale];
  const { Contact: contact } = account;
  const address = joined(
    contact.MailingStreet,
    contact.AddressNumber__c,
    contact.AddressComplement__c,
    contact.AddressDistrict__c,
  );
  return (
    <Panel title={texts.customer}>
      {account.DeletedDate && (
        <p className={lookClass('note')}>
          {texts.deletedOn(formatInstant(account.DeletedDate, locale))}
        </p>
      )}
      <Facts
        facts={[
          [texts.company, account.Name],
          [texts.taxId, account.Cnpj],
          [texts.name, contactName(account)],
          [texts.email, contact.Email],
          [texts.phone, contact.MobilePhone || contact.Phone],
          [texts.address, !hidesAddress && address],
          [texts.postalCode, !hidesAddress && contact.MailingPostalCode],
          [
            texts.city,
            !hidesAddress &&
              placeOf([contact.MailingCity, contact.MailingState], contact.MailingCountry, locale),
          ],
          [
            texts.language,
            new Intl.DisplayNames(locale, { type: 'language' }).of(contact.PortalLanguage),
          ],
          [texts.seller, account.Owner.CommunityNickname],
          [texts.distributor, account.Distributor_Agent__r?.Federal_Company_Name__c],
        ]}
      />
      {children}
    </Panel>
  );
}

export function AccountLink({ id, locale }: { id: string; locale: Locale }): ReactNode {
  return (
    <ButtonLink href={`/staff/accounts/${id}`} look="quiet">
      {officeMessages[locale].openAccount}
    </ButtonLink>
  );
}
