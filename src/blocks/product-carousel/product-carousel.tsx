import { editTags } from 'monomer/blocks';
import type { ReactNode } from 'react';
import type { CardContainerField } from '../../features/cards/cards-header';
import { CarouselSection } from '../../features/cards/carousel-section';
import { toTeaser } from '../../features/cards/teaser';
import { itemTitleTag } from '../../features/cards/teaser-parts';
import { ProductCard } from '../../features/catalogue/product-card';
import { summariseProduct } from '../../features/catalogue/product-summary';
import { CompareTray } from '../../features/compare/compare-tray.island';
import type { BlockProps } from '../kit';

const perView = { 0: 1.15, 600: 2, 900: 3, 1200: 4 };

/** Each card is a product, or stands for one and may replace its name and picture. */
export function ProductCarousel(props: BlockProps<'cardContainer', CardContainerField>): ReactNode {
  const { entry, locale, lead } = props;
  const slides = entry.cards.flatMap((card, index) => {
    const source = card.__typename === 'Card' ? card.sourceContent : card;
    if (source?.__typename !== 'Product') return [];
    const { title, image } = toTeaser(card);
    const product = { ...summariseProduct(source), name: title?.value ?? '', image: image?.value };
    return (
      <div key={index} style={{ height: '100%' }} {...editTags(source, 'productName')}>
        <ProductCard product={product} locale={locale} heading={itemTitleTag(lead)} />
      </div>
    );
  });
  return (
    <CarouselSection block={props} {...{ slides, perView }} controls="arrows">
      <CompareTray locale={locale} />
    </CarouselSection>
  );
}
