import { lookClass, Picture, type Look } from 'monomer/ui';
import type { ReactNode } from 'react';
import { DateBox, EventFactList, EventKind, EventLinks } from '../../features/media/event-parts';
import type { EventProps } from '../../features/media/event-parts';
import { MediaAction } from '../../features/media/media-action';
import styles from './events.module.css';

export type EventCardProps = EventProps & { heading: 'h2' | 'h3' };

const sizes = '(min-width: 713px) 33vw, 100vw';

function Words(props: EventCardProps & { look: Look }): ReactNode {
  const { item, look, heading: Heading } = props;
  return (
    <>
      <EventKind {...props} />
      <Heading className={lookClass(look)} {...item.edit?.title}>
        {item.title}
      </Heading>
      {item.description && (
        <p className={lookClass('note')} {...item.edit?.description}>
          {item.description}
        </p>
      )}
    </>
  );
}

/** A line of the agenda, with all that it takes to attend. */
export function AgendaRow(props: EventCardProps): ReactNode {
  const { item, locale } = props;
  return (
    <article className={styles.row}>
      <DateBox {...props} />
      <div className={styles.words}>
        <Words {...props} look="subtitle" />
        <EventFactList {...props} />
        <div className={styles.links}>
          <EventLinks {...props} />
          {item.href && <MediaAction item={item} locale={locale} />}
        </div>
      </div>
      <div className={styles.frame}>
        <Picture image={item.image} sizes={sizes} edit={item.edit?.image} fill />
      </div>
    </article>
  );
}

export function PictureCard(props: EventCardProps): ReactNode {
  const { item, locale } = props;
  return (
    <article className={styles.card}>
      <div className={styles.frame}>
        <Picture image={item.image} sizes={sizes} edit={item.edit?.image} fill />
        <DateBox {...props} />
      </div>
      <div className={styles.words}>
        <Words {...props} look="heading" />
        <MediaAction item={item} locale={locale} className={styles.cover} />
      </div>
    </article>
  );
}

/** One that fills more than a box is dark, and has its picture behind it. */
export function MasonryTile(props: EventCardProps): ReactNode {
  const { item, locale } = props;
  const isLarge = (item.event?.boxes ?? 1) > 1;
  return (
    <article data-tone={isLarge ? 'ink' : 'paper'} className={styles.tile}>
      {isLarge && <Picture image={item.image} sizes="66vw" edit={item.edit?.image} fill />}
      <DateBox {...props} />
      <div className={styles.words}>
        <Words {...props} look={isLarge ? 'subtitle' : 'heading'} />
        <MediaAction item={item} locale={locale} className={styles.cover} />
      </div>
    </article>
  );
}
