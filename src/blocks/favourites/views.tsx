import { Section, Text, titleTag } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { ProductSummary } from '../../features/catalogue/product-summary';
import { CompareTray } from '../../features/compare/compare-tray.island';
import type { DocumentSummary } from '../../features/documents/document-summary';
import type { MediaSummary } from '../../features/media/summary';
import type { BlockProps } from '../kit';
import ContentList from './content.island';
import DocumentList from './documents.island';
import ProductList from './products.island';
import type { ListProps } from './saved';
import styles from './views.module.css';

/** Only a sample has data. On a page, the island asks for the customer's items. */
type Props<Item, Options = unknown> = BlockProps<
  'baseComponent',
  'title' | 'subtitle',
  Options,
  Item[] | undefined
>;

function listProps<Item>({ locale, lead, data }: Props<Item>): ListProps<Item> {
  return { locale, heading: lead ? 'h2' : 'h3', sample: data };
}

function titled({ entry, lead }: Props<unknown>, list: ReactNode): ReactNode {
  return (
    <Section>
      <header className={styles.header}>
        <Text of={entry} field="title" as={titleTag(lead)} look="subtitle" />
        <Text of={entry} field="subtitle" look="note" />
      </header>
      {list}
    </Section>
  );
}

export function FavouriteProducts(
  props: Props<ProductSummary, { category: 'Products' | 'Formulations' }>,
): ReactNode {
  return titled(
    props,
    <>
      <ProductList {...listProps(props)} {...props.options} />
      <CompareTray locale={props.locale} />
    </>,
  );
}

export function FavouriteDocuments(props: Props<DocumentSummary>): ReactNode {
  return titled(props, <DocumentList {...listProps(props)} />);
}

export function FavouriteContent(props: Props<MediaSummary>): ReactNode {
  return titled(props, <ContentList {...listProps(props)} />);
}
