import { editTags } from 'monomer/blocks';
import { buttonClass, Container, lookClass, Picture, Prose, Text, titleTag } from 'monomer/ui';
import type { ReactNode } from 'react';
import { TrackView } from '../../features/analytics/tracking.island';
import { ProductGrid } from '../../features/catalogue/product-card';
import { summariseProduct } from '../../features/catalogue/product-summary';
import { CompareToggle } from '../../features/compare/compare-toggle.island';
import { CompareTray } from '../../features/compare/compare-tray.island';
import { DocumentButton } from '../../features/downloads/document-button';
import { FavouriteButton } from '../../features/favourites/favourite-button.island';
import { HelpCard } from '../../features/notices/help-card';
import {
  RequestOpener,
  RequestPanel,
  RequestScope,
} from '../../features/requests/request-panel.island';
import { subjectOf } from '../../features/requests/subject';
import type { BlockProps } from '../kit';
import { messages } from './messages';
import styles from './product-detail.module.css';
import { Recipe } from './recipe';
import type { Related } from './related';
import { Documents, languageNote, Properties } from './tables';
import { Trail } from './trail';

export function ProductDetail(
  props: BlockProps<'heroBanner', 'product' | 'form', unknown, Related>,
): ReactNode {
  const { entry, locale, lead, data, renderEntry } = props;
  const { product } = entry;
  if (!product) return null;
  const texts = messages[locale];
  const { id, name, type, classes } = summariseProduct(product);
  const form = entry.form && renderEntry(entry.form);
  const Heading = lead ? 'h2' : 'h3';
  const part = { product, locale, Heading } as const;

  return (
    <RequestScope subject={subjectOf(product)}>
      <Container className={styles.page}>
        {lead && <Trail product={product} origin={data.origin} locale={locale} />}
        <div className={styles.main}>
          <header>
            <p className={lookClass('eyebrow')}>{classes.join(' · ')}</p>
            <Text of={product} field="productName" as={titleTag(lead)} look="title" />
            <Text of={product} field="slogan" look="lead" />
          </header>
          <div className={styles.opening}>
            <div className={styles.picture}>
              <Picture
                image={product.productImage}
                title={name}
                sizes="(min-width: 600px) 28rem, 90vw"
                eager={lead}
                edit={editTags(product, 'productImage')}
              />
              {form && <RequestOpener aria-hidden tabIndex={-1} className={styles.narrowOnly} />}
            </div>
            <div>
              <Prose of={product} field="description" />
              <div className={styles.actions}>
                {form && (
                  <RequestOpener className={buttonClass('primary', styles.narrowOnly)}>
                    {texts.request}
                  </RequestOpener>
                )}
                {data.datasheet && (
                  <DocumentButton
                    itemName={data.datasheet.name}
                    productName={name}
                    documentId={data.datasheet.id}
                    locale={locale}
                    look="secondary"
                  >
                    {[texts.datasheet, languageNote(data.datasheet, locale)]
                      .filter(Boolean)
                      .join(', ')}
                  </DocumentButton>
                )}
                <FavouriteButton id={id} category={`${type}s`} name={name} locale={locale} />
                <CompareToggle id={id} name={name} locale={locale} />
              </div>
            </div>
          </div>
          <Recipe {...part} offersSamples={Boolean(form)} renderEntry={renderEntry} />
          <Properties {...part} />
          <Documents {...part} documents={data.documents} />
        </div>
        <div className={styles.side}>
          {form ? (
            <RequestPanel title={name} locale={locale}>
              {form}
            </RequestPanel>
          ) : (
            <HelpCard locale={locale} />
          )}
        </div>
        {data.formulations.length > 0 && (
          <section className={styles.used}>
            <Heading className={lookClass('subtitle')}>{texts.usedIn}</Heading>
            <ProductGrid
              products={data.formulations}
              locale={locale}
              heading={lead ? 'h3' : 'h4'}
            />
          </section>
        )}
        <TrackView
          name="view-product"
          pageCategory={`${type.toLowerCase()}s`}
          contentfulId={id}
          productName={name}
        />
        <CompareTray locale={locale} />
      </Container>
    </RequestScope>
  );
}
