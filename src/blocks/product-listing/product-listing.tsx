import { Section } from 'monomer/ui';
import type { ReactNode } from 'react';
import { CompareTray } from '../../features/compare/compare-tray.island';
import BackButton from '../../features/controls/back-button.island';
import { BlockHeading } from '../../features/search/ui/block-heading';
import { sitePath } from '../../features/site-paths';
import type { BlockProps } from '../kit';
import { listingOf, type Layout, type ListingData, type ListingField } from './listing-query';
import { messages } from './messages';
import styles from './product-listing.module.css';
import Products from './products.island';

type Props = BlockProps<
  'baseComponent',
  'title' | 'subtitle' | ListingField | 'buttonLink',
  { layout: Layout },
  ListingData
>;

export function ProductListing({ entry, locale, lead, options, data }: Props): ReactNode {
  const leadsToDocuments = options.layout === 'documents';
  const documentsHref = entry.buttonLink ?? sitePath('documents', locale);
  return (
    <Section>
      {leadsToDocuments && (
        <div className={styles.back}>
          <BackButton href={sitePath('documents', locale)}>{messages[locale].back}</BackButton>
        </div>
      )}
      <BlockHeading entry={entry} lead={lead} />
      <Products
        {...data}
        listing={listingOf(entry, options.layout, locale)}
        lead={lead}
        documentsHref={leadsToDocuments ? documentsHref : undefined}
      />
      {!leadsToDocuments && <CompareTray locale={locale} />}
    </Section>
  );
}
