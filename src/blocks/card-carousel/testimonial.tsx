import { Star } from 'lucide-react';
import { lookClass, Prose } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { Tagged } from '../../features/cards/teaser';
import {
  itemTitleTag,
  TaggedText,
  TeaserLink,
  TeaserPicture,
  type TeaserProps,
} from '../../features/cards/teaser-parts';
import { defineMessages, type Locale } from '../../messages';
import styles from './card-carousel.module.css';

const mostStars = 5;

const messages = defineMessages({
  'pt-BR': { rating: (stars: number) => `${stars} de ${mostStars} estrelas` },
  es: { rating: (stars) => `${stars} de ${mostStars} estrellas` },
  en: { rating: (stars) => `${stars} out of ${mostStars} stars` },
});

function Stars({ rating, locale }: { rating: Tagged<number>; locale: Locale }): ReactNode {
  // Drafts are not validated, so a preview can hold any number.
  const stars = Math.max(0, Math.min(mostStars, Math.round(rating.value)));
  const label = messages[locale].rating(stars);
  return (
    <div role="img" aria-label={label} className={styles.stars} {...rating.edit}>
      {Array.from({ length: mostStars }, (_, index) => (
        <Star
          key={index}
          size={18}
          strokeWidth={1.5}
          fill={index < stars ? 'currentColor' : 'none'}
        />
      ))}
    </div>
  );
}

export function Testimonial({ teaser, locale, lead }: TeaserProps): ReactNode {
  const { title, rating, described, author, subtitle } = teaser;
  return (
    <div className={styles.testimonial}>
      <TeaserPicture teaser={teaser} sizes="(min-width: 900px) 33vw, 100vw" />
      <div className={styles.words}>
        {rating && <Stars rating={rating} locale={locale} />}
        <TaggedText text={title} as={itemTitleTag(lead)} look="eyebrow" />
        {described && (
          <blockquote className={lookClass('subtitle')}>
            <Prose of={described} field="description" className={styles.quote} />
          </blockquote>
        )}
        <div className={styles.author}>
          <TaggedText text={author} />
          <TaggedText text={subtitle} look="note" />
        </div>
        <TeaserLink teaser={teaser} locale={locale} />
      </div>
    </div>
  );
}
