import { truncate } from 'monomer/shared';
import type { ReactNode } from 'react';
import type { Locale } from '../../messages';
import type {
  StaffAccount,
  StaffMessage,
  StaffOrder,
  StaffSample,
} from '../../portal/contracts/office';
import { formatInstant } from '../auth/instant';
import { formatDate } from '../format';
import { staffMessages } from './messages';
import { amountOf, categoryName, joined } from './names';
import { officeMessages } from './office-messages';
import { placeOf } from './place';
import { Pair, RecordTable } from './record-table';
import { StatusTag } from './status-tag';

export interface TableProps<Item> {
  items: Item[];
  locale: Locale;
}

/** An instant, or a day alone. */
export function When({ date, locale }: { date: string; locale: Locale }): ReactNode {
  const format = date.includes('T') ? formatInstant : formatDate;
  return <time dateTime={date}>{format(date, locale)}</time>;
}

export function ShipmentTable({ items, locale }: TableProps<StaffSample | StaffOrder>): ReactNode {
  const texts = officeMessages[locale];
  const products = (item: StaffSample | StaffOrder): ReactNode =>
    ('Items' in item ? item.Items : [item]).map((line, index) => (
      <Pair key={index} main={line.Product__r.Name} aside={amountOf(line, locale)} />
    ));
  return (
    <RecordTable
      items={items}
      hrefOf={(item) => `/staff/${'Items' in item ? 'orders' : 'samples'}/${item.Id}`}
      columns={[
        [texts.number, (item) => item.Name],
        [texts.product, products],
        [
          texts.customer,
          ({ Customer }) => (
            <Pair
              main={Customer.Company}
              aside={Customer.IsDeleted ? texts.statuses.deleted : Customer.Name}
            />
          ),
        ],
        [texts.date, (item) => <When date={item.CreatedDate} locale={locale} />],
        [
          staffMessages[locale].status,
          (item) => <StatusTag status={item.Status__c} locale={locale} />,
        ],
      ]}
    />
  );
}

function gistOf({ Assunto, Mensagem, Items }: StaffMessage): string {
  return truncate(Assunto || Mensagem || joined(...Items.map((line) => line.Product__r.Name)), 60);
}

export function MessageTable({ items, locale }: TableProps<StaffMessage>): ReactNode {
  const texts = officeMessages[locale];
  const sender = ({ Sender }: StaffMessage): ReactNode => (
    <Pair main={Sender.Nome_Empresa ?? texts.anonymous} aside={Sender.Nome_Completo} />
  );
  return (
    <RecordTable
      items={items}
      hrefOf={(item) => `/staff/messages/${item.Id}`}
      columns={[
        [texts.category, (item) => categoryName(item.Category, locale)],
        [texts.message, gistOf],
        [texts.sender, sender],
        [texts.date, (item) => <When date={item.CreatedDate} locale={locale} />],
        [
          staffMessages[locale].status,
          (item) => <StatusTag status={item.Status} locale={locale} />,
        ],
      ]}
    />
  );
}

export function contactName({ Contact }: StaffAccount): string {
  return `${Contact.FirstName} ${Contact.LastName}`.trim();
}

/** `path` is followed by the id of the row's account. */
export function AccountTable(props: TableProps<StaffAccount> & { path: string }): ReactNode {
  const { items, locale, path } = props;
  const texts = officeMessages[locale];
  return (
    <RecordTable
      items={items}
      hrefOf={(item) => path + item.Id}
      columns={[
        [texts.company, (item) => item.Name || contactName(item) || texts.statuses.deleted],
        [texts.customer, (item) => <Pair main={contactName(item)} aside={item.Contact.Email} />],
        [
          texts.city,
          ({ Contact }) => placeOf([Contact.MailingCity], Contact.MailingCountry, locale),
        ],
        [texts.seller, (item) => item.HasOwnSeller && item.Owner.CommunityNickname],
        [
          staffMessages[locale].status,
          (item) => <StatusTag status={item.Status} locale={locale} />,
        ],
      ]}
    />
  );
}
