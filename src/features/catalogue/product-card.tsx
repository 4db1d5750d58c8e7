import { ArrowRight } from 'lucide-react';
import { classNames, lookClass, Picture } from 'monomer/ui';
import type { ReactNode } from 'react';
import { defineMessages, type Locale } from '../../messages';
import { CompareToggle } from '../compare/compare-toggle.island';
import { FavouriteButton } from '../favourites/favourite-button.island';
import styles from './product-card.module.css';
import type { ProductSummary } from './product-summary';

const messages = defineMessages({
  'pt-BR': { Product: 'Ver produto', Formulation: 'Ver formulação', code: 'Código' },
  es: { Product: 'Ver producto', Formulation: 'Ver formulación', code: 'Código' },
  en: { Product: 'View product', Formulation: 'View formulation', code: 'Code' },
});

interface ProductCardProps {
  product: ProductSummary;
  locale: Locale;
  /** The element of the name, by the page's outline. */
  heading?: 'h2' | 'h3' | 'h4';
  /** Leads somewhere other than the product's page. Such a card cannot be picked to compare. */
  link?: { href: string; label: string };
  /** Its picture is the page's first, and is fetched ahead of the scripts. */
  eager?: boolean;
}

export function ProductCard(props: ProductCardProps): ReactNode {
  const { product, locale, heading: Heading = 'h3', link, eager } = props;
  const texts = messages[locale];
  const href = link?.href ?? product.href;
  const facts = [
    ['INCI', product.inciName],
    ['CAS', product.casNumber],
    [texts.code, product.formulationCode],
  ].filter(([, value]) => value);
  return (
    <article className={styles.card}>
      <Picture
        image={product.image}
        sizes="(min-width: 900px) 22rem, (min-width: 600px) 45vw, 90vw"
        eager={eager}
        className={styles.picture}
      />
      <p className={classNames(lookClass('eyebrow'), styles.classes)}>
        {product.classes.slice(0, 2).join(' · ')}
      </p>
      <Heading className={lookClass('heading')}>
        {href ? <a href={href}>{product.name}</a> : product.name}
      </Heading>
      {product.teaser && <p className={lookClass('note')}>{product.teaser}</p>}
      <dl className={styles.facts}>
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div className={styles.foot}>
        {href && (
          <span aria-hidden className={styles.more}>
            {link?.label ?? texts[product.type]}
            <ArrowRight />
          </span>
        )}
        {!link && <CompareToggle id={product.id} name={product.name} locale={locale} />}
      </div>
      <FavouriteButton
        id={product.id}
        category={product.type === 'Formulation' ? 'Formulations' : 'Products'}
        name={product.name}
        locale={locale}
        className={styles.heart}
      />
    </article>
  );
}

interface ProductGridProps extends Pick<ProductCardProps, 'locale' | 'heading'> {
  products: readonly ProductSummary[];
  linkOf?: (product: ProductSummary) => ProductCardProps['link'];
  /** The grid opens its page. */
  lead?: boolean;
}

export function ProductGrid({ products, linkOf, lead, ...card }: ProductGridProps): ReactNode {
  return (
    <ul className={styles.grid}>
      {products.map((product, index) => (
        <li key={product.id}>
          <ProductCard
            product={product}
            link={linkOf?.(product)}
            eager={lead && index === 0}
            {...card}
          />
        </li>
      ))}
    </ul>
  );
}
