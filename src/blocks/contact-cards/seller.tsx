import { lookClass } from 'monomer/ui';
import type { ReactNode } from 'react';
import { CustomerOnly } from '../../features/auth/customer-only';
import type { Locale } from '../../messages';
import type { Distributor, Owner } from '../../portal/contracts/accounts';
import { Cards, ContactLink } from './card';
import { messages } from './messages';

export interface Contacts {
  Owner: Owner;
  Distributor_Agent__r: Distributor | null;
}

interface Props {
  locale: Locale;
  heading: 'h2' | 'h3';
  sample?: Contacts;
}

interface Card {
  role: string;
  name: string;
  email: string;
  phone: string;
  place: string[];
}

function cardsOf({ Owner: owner, Distributor_Agent__r: agent }: Contacts, locale: Locale): Card[] {
  const texts = messages[locale];
  const cards = [
    {
      role: texts.seller,
      name: owner.CommunityNickname,
      email: owner.Email,
      phone: owner.Phone,
      place: [],
    },
    {
      role: texts.callCentre,
      name: owner.CompanyName,
      email: owner.Call_Center_Email__c,
      phone: owner.Call_Center_Phone__c,
      place: [owner.Street, owner.PostalCode, owner.City, owner.Country],
    },
    agent && {
      role: texts.distributor,
      name: agent.Federal_Company_Name__c,
      email: agent.Distributor_Email__c,
      phone: agent.Phone,
      place: [agent.BillingCountry],
    },
  ];
  return cards.flatMap((card) => (card && (card.name || card.email || card.phone) ? card : []));
}

export default function Seller({ locale, heading: Heading, sample }: Props): ReactNode {
  const show = (contacts: Contacts): ReactNode => (
    <Cards>
      {cardsOf(contacts, locale).map(({ role, name, email, phone, place }) => (
        <article key={role}>
          <p className={lookClass('eyebrow')}>{role}</p>
          {name && <Heading className={lookClass('heading')}>{name}</Heading>}
          <ContactLink href={`mailto:${email}`} />
          <ContactLink href={`tel:${phone}`} />
          <p className={lookClass('note')}>{place.filter(Boolean).join(', ')}</p>
        </article>
      ))}
    </Cards>
  );
  if (sample) return show(sample);
  return <CustomerOnly locale={locale}>{({ Account }) => Account && show(Account)}</CustomerOnly>;
}
