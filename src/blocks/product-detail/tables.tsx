import { editTags } from 'monomer/blocks';
import { lookClass } from 'monomer/ui';
import type { ReactNode } from 'react';
import { productFacts } from '../../features/catalogue/product-facts';
import { DocumentButton } from '../../features/downloads/document-button';
import { FavouriteButton } from '../../features/favourites/favourite-button.island';
import { formatDate } from '../../features/format';
import type { Locale, ProductEntry } from '../kit';
import { messages } from './messages';
import styles from './product-detail.module.css';
import type { ProductDocument } from './related';

export interface PartProps {
  product: ProductEntry;
  locale: Locale;
  Heading: 'h2' | 'h3';
}

export function Properties({ product, locale, Heading }: PartProps): ReactNode {
  const facts = productFacts(product, locale).filter(({ values }) => values.length > 0);
  if (facts.length === 0) return null;
  return (
    <section>
      <Heading className={lookClass('subtitle')}>{messages[locale].properties}</Heading>
      <table className={styles.table}>
        <tbody>
          {facts.map(({ field, label, values }) => (
            <tr key={field}>
              <th scope="row">{label}</th>
              <td {...editTags(product, field)}>{values.join('\n')}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** As in "in Portuguese", for a file that this language gets through the fallback. */
export function languageNote(
  { otherLanguage }: ProductDocument,
  locale: Locale,
): string | undefined {
  const name =
    otherLanguage &&
    new Intl.DisplayNames(locale, { type: 'language' }).of(new Intl.Locale(otherLanguage).language);
  return name && messages[locale].inLanguage(name);
}

export function Documents({
  product,
  documents,
  locale,
  Heading,
}: PartProps & { documents: ProductDocument[] }): ReactNode {
  if (documents.length === 0) return null;
  const texts = messages[locale];
  return (
    <section>
      <Heading className={lookClass('subtitle')}>{texts.documents}</Heading>
      <ul className={styles.documents}>
        {documents.map((document) => {
          const { id, name, kind } = document;
          const date = formatDate(document.revisionDate, locale);
          const notes = [
            kind !== 'other' && kind,
            date && `${texts.revised} ${date}`,
            languageNote(document, locale),
          ];
          return (
            <li key={id}>
              <div>
                <p>{name}</p>
                <p className={lookClass('note')}>{notes.filter(Boolean).join(' · ')}</p>
              </div>
              <DocumentButton
                itemName={name}
                productName={product.productName}
                documentId={id}
                locale={locale}
                look="quiet"
                inline
              >
                {texts.open}
                <span className="visually-hidden">: {name}</span>
              </DocumentButton>
              <FavouriteButton
                productName={product.productName}
                id={id}
                category="Documents"
                name={name}
                locale={locale}
              />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
