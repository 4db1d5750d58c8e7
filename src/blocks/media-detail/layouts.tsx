import { ButtonLink, classNames, lookClass } from 'monomer/ui';
import type { ReactNode } from 'react';
import { JsonLd } from '../../features/controls/json-ld';
import { DateBox, EventFactList, EventKind, EventLinks } from '../../features/media/event-parts';
import { MediaAction, playsHere } from '../../features/media/media-action';
import { MediaMeta } from '../../features/media/media-card';
import { MediaFavourite } from '../../features/media/media-favourite';
import { Cover, Highlight, Screen, Speaker, Words, type DetailProps } from './detail-parts';
import styles from './media-detail.module.css';
import { eventData } from './structured-data';

function Actions({ item, locale, hasAction }: DetailProps & { hasAction: boolean }): ReactNode {
  return (
    <div className={styles.actions}>
      {hasAction && <MediaAction item={item} locale={locale} look="primary" />}
      <MediaFavourite item={item} locale={locale} />
      {item.duration && <span className={lookClass('note')}>{item.duration}</span>}
    </div>
  );
}

export function NewsDetail(props: DetailProps): ReactNode {
  return (
    <article className={classNames(styles.split, styles.centred)}>
      <Cover {...props} />
      <div className={styles.stack}>
        <MediaMeta item={props.item} locale={props.locale} />
        <Words {...props} />
        <Actions {...props} hasAction />
      </div>
    </article>
  );
}

export function EventDetail(props: DetailProps): ReactNode {
  const { item, locale, origin } = props;
  return (
    <article className={styles.split}>
      {item.day && <JsonLd data={eventData(item, origin, locale)} />}
      <div className={styles.stack}>
        <div className={styles.actions}>
          <DateBox {...props} />
          <EventKind {...props} />
        </div>
        <Words {...props} />
        <div className={styles.byline}>
          <EventFactList {...props} />
        </div>
        <div className={styles.actions}>
          <EventLinks {...props} />
          {item.isStandalone && <ButtonLink href={item.href}>{item.linkLabel}</ButtonLink>}
        </div>
      </div>
      <div className={styles.stack}>
        <Screen {...props} />
        <Highlight {...props} />
      </div>
    </article>
  );
}

export function VideoDetail(props: DetailProps): ReactNode {
  return (
    <article className={styles.page}>
      <div className={styles.stack}>
        <MediaMeta item={props.item} locale={props.locale} />
        <Words {...props} />
        <Actions {...props} hasAction={false} />
      </div>
      <Screen {...props} />
    </article>
  );
}

export function PodcastDetail(props: DetailProps): ReactNode {
  return (
    <article className={classNames(styles.split, styles.episode, styles.centred)}>
      <Cover {...props} className={styles.sleeve} />
      <div className={styles.stack}>
        <MediaMeta item={props.item} locale={props.locale} />
        <Words {...props} />
        <Speaker {...props} />
        <Actions {...props} hasAction={playsHere(props)} />
      </div>
    </article>
  );
}

export function WebinarDetail(props: DetailProps): ReactNode {
  const { item, locale, webinars } = props;
  return (
    <article className={styles.split}>
      <div className={styles.stack}>
        <MediaMeta item={item} locale={locale} />
        <Words {...props} />
        <Speaker {...props} />
        <Actions {...props} hasAction={item.embed !== undefined || webinars.includes(item.id)} />
      </div>
      <div className={styles.stack}>
        <Cover {...props} />
        <Highlight {...props} />
      </div>
    </article>
  );
}
