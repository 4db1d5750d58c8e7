import { ButtonLink } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { Locale } from '../../messages';
import type { StaffAccount } from '../../portal/contracts/office';
import { DistributorForm, SellerForm } from './actions/assignment-forms';
import { CustomerPanel } from './customer-panel';
import { Detail, Panel } from './detail';
import styles from './detail.module.css';
import { officeMessages } from './office-messages';
import { sections } from './sections';
import { contactName } from './tables';

const ownLists = ['/staff/samples', '/staff/orders', '/staff/messages'] as const;

export function AccountDetail(props: { account: StaffAccount; locale: Locale }): ReactNode {
  const { account, locale } = props;
  const texts = officeMessages[locale];
  const search = new URLSearchParams({ search: account.Contact.Email || account.Name });
  const aside = (
    <CustomerPanel {...props}>
      <div className={styles.buttons}>
        <ButtonLink
          href={account.DeletedDate ? undefined : `/staff/orders/new?account=${account.Id}`}
          look="secondary"
        >
          {texts.newOrder}
        </ButtonLink>
        {ownLists.map((path) => (
          <a key={path} href={`${path}?${search}`}>
            {sections[path][locale]}
          </a>
        ))}
      </div>
    </CustomerPanel>
  );
  const title = account.Name || contactName(account) || texts.statuses.deleted;
  return (
    <Detail section="/staff/accounts" status={account.Status} {...{ title, aside, locale }}>
      <Panel title={texts.seller}>
        <SellerForm {...props} />
      </Panel>
      <Panel title={texts.distributor}>
        <DistributorForm {...props} />
      </Panel>
    </Detail>
  );
}
