// The pieces that every card layout is put together from.
import {
  ButtonLink,
  classNames,
  lookClass,
  Picture,
  Prose,
  type Look,
  type TextTag,
} from 'monomer/ui';
import type { ReactNode } from 'react';
import { defineMessages, type Locale } from '../../messages';
import { calendarDay, formatDate } from '../format';
import styles from './cards.module.css';
import type { Tagged, Teaser } from './teaser';

const messages = defineMessages({
  'pt-BR': { more: 'Saiba mais' },
  es: { more: 'Más información' },
  en: { more: 'Learn more' },
});

export interface TeaserProps {
  teaser: Teaser;
  locale: Locale;
  /** Its block opens the page, so the card's title is one level higher. */
  lead: boolean;
}

export function itemTitleTag(lead: boolean): 'h2' | 'h3' {
  return lead ? 'h2' : 'h3';
}

interface TaggedTextProps {
  text: Tagged<string> | undefined;
  as?: TextTag;
  look?: Look;
}

export function TaggedText({ text, as: Tag = 'p', look }: TaggedTextProps): ReactNode {
  if (!text) return null;
  return (
    <Tag className={look && lookClass(look)} {...text.edit}>
      {text.value}
    </Tag>
  );
}

interface TeaserPictureProps {
  teaser: Teaser;
  sizes: string;
  eager?: boolean;
  /** Lies behind its parent's content. The parent is positioned and isolated. */
  behind?: boolean;
  /** Gives the frame its shape. */
  className?: string;
}

export function TeaserPicture(props: TeaserPictureProps): ReactNode {
  const { teaser, behind, className, ...picture } = props;
  const { image, title } = teaser;
  return (
    <div className={classNames(styles.frame, behind && styles.behind, className)}>
      <Picture
        image={image?.value}
        title={image && title?.value}
        edit={image?.edit}
        fill
        {...picture}
      />
    </div>
  );
}

/** A drawn glyph gets room around it; a photograph or a flag fills the disc. */
export function TeaserIcon({ icon }: { icon: Teaser['icon'] }): ReactNode {
  if (!icon) return null;
  const { contentType, width, height } = icon.value;
  const isGlyph = contentType !== 'image/jpeg' && width === height;
  const className = classNames(styles.icon, isGlyph && styles.glyph);
  return <Picture image={icon.value} sizes="4rem" edit={icon.edit} className={className} />;
}

/** Covers its nearest positioned ancestor, so that the whole card is the link. */
export function TeaserLink({ teaser, locale }: Omit<TeaserProps, 'lead'>): ReactNode {
  const { title, href, linkLabel, phoneHref, phoneLinkLabel } = teaser;
  const link = (to?: string, label?: Tagged<string>, className?: string): ReactNode => (
    <ButtonLink
      href={to}
      look="quiet"
      className={classNames(styles.link, className)}
      {...label?.edit}
    >
      {label?.value ?? messages[locale].more}
      {title && <span className="visually-hidden">: {title.value}</span>}
    </ButtonLink>
  );
  if (!phoneHref && !phoneLinkLabel) return link(href, linkLabel);
  return (
    <>
      {link(href, linkLabel, styles.beyondPhones)}
      {link(phoneHref ?? href, phoneLinkLabel ?? linkLabel, styles.onPhones)}
    </>
  );
}

function TeaserMeta({ teaser: { labels, date }, locale }: TeaserProps): ReactNode {
  const day = calendarDay(date?.value);
  if (!labels && !day) return null;
  return (
    <div className={styles.meta}>
      <TaggedText text={labels} look="eyebrow" />
      {day && (
        <time dateTime={day} className={lookClass('note')} {...date?.edit}>
          {formatDate(day, locale)}
        </time>
      )}
    </div>
  );
}

/** A card's words, from its labels down to its link. */
export function TeaserCopy(props: TeaserProps & { look?: Look }): ReactNode {
  const { teaser, lead, look = 'heading' } = props;
  return (
    <div className={styles.copy}>
      <TeaserMeta {...props} />
      <TaggedText text={teaser.title} as={itemTitleTag(lead)} look={look} />
      <TaggedText text={teaser.subtitle} />
      {teaser.described && <Prose of={teaser.described} field="description" look="note" />}
      <TeaserLink {...props} />
    </div>
  );
}
