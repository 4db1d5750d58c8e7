import { editTags } from 'monomer/blocks';
import { ButtonLink, lookClass } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { BaseComponentField } from '../../features/cards/cards-header';
import BackButton from '../../features/controls/back-button.island';
import { sitePath } from '../../features/site-paths';
import { namedLinks } from '../../features/tracking/links';
import { Titled } from '../../features/tracking/titled';
import type { BlockProps } from '../kit';
import { Cards, ContactLink } from './card';
import { messages } from './messages';
import type { Contacts } from './seller';
import Seller from './seller.island';

export function ContactCards({
  entry,
  locale,
  lead,
}: BlockProps<
  'baseComponent',
  'title' | 'subtitle' | 'externalLinks' | 'buttonLabel' | 'buttonLink'
>): ReactNode {
  const texts = messages[locale];
  const Heading = lead ? 'h2' : 'h3';
  const action = (
    <ButtonLink
      href={entry.buttonLink ?? sitePath('contact', locale)}
      {...editTags(entry, 'buttonLabel')}
    >
      {entry.buttonLabel ?? texts.talk}
    </ButtonLink>
  );
  return (
    <Titled {...{ entry, lead, action }} tone="mist">
      <Cards>
        {namedLinks(entry.externalLinks).map(({ name, href, edit }, index) => (
          <article key={index}>
            <Heading className={lookClass('heading')} {...edit}>
              {name}
            </Heading>
            <ContactLink href={href} label={texts.visit} />
          </article>
        ))}
      </Cards>
    </Titled>
  );
}

/** Only a sample has data. On a page, the island reads the customer's account. */
export function SellerCards(
  props: BlockProps<'baseComponent', BaseComponentField, unknown, Contacts | undefined>,
): ReactNode {
  const { entry, locale, lead, data } = props;
  const action = (
    <BackButton
      href={entry.buttonLink ?? sitePath('userHome', locale)}
      edit={editTags(entry, 'buttonLabel')}
    >
      {entry.buttonLabel ?? messages[locale].back}
    </BackButton>
  );
  return (
    <Titled {...{ entry, lead, action }}>
      <Seller locale={locale} heading={lead ? 'h2' : 'h3'} sample={data} />
    </Titled>
  );
}
