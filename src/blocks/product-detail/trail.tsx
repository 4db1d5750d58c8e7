import type { ReactNode } from 'react';
import { productFacts } from '../../features/catalogue/product-facts';
import { productType } from '../../features/catalogue/product-summary';
import { JsonLd } from '../../features/controls/json-ld';
import { sitePath } from '../../features/site-paths';
import config from '../../site.config';
import type { Locale, ProductEntry } from '../kit';
import { messages } from './messages';
import styles from './product-detail.module.css';

interface Props {
  product: ProductEntry;
  origin: string;
  locale: Locale;
}

/** The way back to the listing, and the page's structured data. */
export function Trail({ product, origin, locale }: Props): ReactNode {
  const texts = messages[locale];
  const type = productType(product.productType);
  const name = product.productName ?? '';
  const above = [
    { name: texts.home, href: sitePath('home', locale) },
    { name: texts[type], href: sitePath(type === 'Product' ? 'products' : 'formulations', locale) },
  ];
  const absolute = (path?: string): string | undefined => path && origin + path;
  const facts = productFacts(product, locale).filter(({ values }) => values.length > 0);
  return (
    <nav aria-label={texts.trail} className={styles.trail}>
      <ol>
        {above.map((step) => (
          <li key={step.href}>
            <a href={step.href}>{step.name}</a>
          </li>
        ))}
        <li aria-current="page">{name}</li>
      </ol>
      <JsonLd
        data={{
          '@type': 'BreadcrumbList',
          itemListElement: [...above, { name, href: product.sys.href }].map((step, index) => ({
            '@type': 'ListItem',
            position: index + 1,
            name: step.name,
            item: absolute(step.href),
          })),
        }}
      />
      <JsonLd
        data={{
          '@type': 'Product',
          name,
          url: absolute(product.sys.href),
          sku: product.sku ?? product.formulationCode,
          slogan: product.slogan,
          description: product.description?.text,
          image: absolute(product.productImage?.url),
          category: product.productClass[0]?.name,
          brand: { '@type': 'Brand', name: config.name },
          additionalProperty: facts.map(({ label, values }) => ({
            '@type': 'PropertyValue',
            name: label,
            value: values.join('; '),
          })),
        }}
      />
    </nav>
  );
}
